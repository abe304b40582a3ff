// Plays a match of each game through the generated client.

using Microsoft.Extensions.DependencyInjection;
using Rummy.Api;
using Rummy.Client;
using Rummy.Extensions;
using Rummy.Model;

var guest = await Client("none").GetRequiredService<IPlayersApi>().CreatePlayerAsync(new NewPlayer(name: "C#"));
var client = Client(guest.Created()!.Token);
await Play(new NewMatch("gin"));
await Play(new NewMatch("rummy", options: new OptionsRequest(opening: 30)));

async Task Play(NewMatch wanted)
{
    (wanted.Bots, wanted.Play) = (["easy"], false);
    var id = (await Api<IMatchesApi>().CreateMatchAsync(wanted, Key())).Created()!.Id;
    var match = (await Api<IRoomsApi>().TakeSeatAsync(id, Key(), new SeatRequest())).Created()!;
    for (var seen = 0; match.Turn != null; seen = match.Seq)
    {
        if (match.Turn.Seat == match.You)
        {
            // Any of the hand's `LegalMoves` would do. The hint is a good one.
            var hand = match.Hand!.Value;
            var hint = (await Api<IHandsApi>().GetHintAsync(id, hand)).Ok()!;
            var made = await Api<IMovesApi>().MakeMoveAsync(id, hand, hint.Move, idempotencyKey: Key());
            _ = made.Created() ?? throw new InvalidOperationException(made.RawContent);
        }
        match = (await Api<IEventsApi>().ListEventsAsync(id, after: seen, wait: 25, view: true)).Ok()!.Match!;
    }
    Console.WriteLine($"{match.Game} {id}: {match.Reason}");
}

T Api<T>() where T : notnull => client.GetRequiredService<T>();

string Key() => Guid.NewGuid().ToString();

IServiceProvider Client(string token)
{
    var services = new ServiceCollection().AddLogging();
    services.AddApi(options =>
    {
        options.AddTokens(new BearerToken(token));
        options.AddApiHttpClients(http => http.BaseAddress = new Uri(args[0]));
    });
    return services.BuildServiceProvider();
}
