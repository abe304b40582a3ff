import java.math.BigDecimal;
import java.util.List;
import java.util.UUID;
import rummy.ApiClient;
import rummy.ApiException;
import rummy.api.*;
import rummy.model.*;

/** Plays a match of each game through the generated client. */
public class Play {
  public static void main(String[] args) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    var token = new PlayersApi(client).createPlayer(new NewPlayer().name("Java")).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    play(client, new NewMatch().game("gin"));
    play(client, new NewMatch().game("rummy").options(new OptionsRequest().opening(30)));
  }

  static void play(ApiClient client, NewMatch wanted) throws ApiException {
    var matches = new MatchesApi(client);
    var id = matches.createMatch(wanted.bots(List.of("easy")).play(false), key()).getId();
    var match = new RoomsApi(client).takeSeat(id, key(), new SeatRequest());
    var events = new EventsApi(client);
    for (int seen = 0; match.getTurn() != null; seen = match.getSeq()) {
      if (match.getTurn().getSeat().equals(match.getYou())) {
        // Any of the hand's `legal_moves` would do. The hint is a good one.
        var hint = new HandsApi(client).getHint(id, match.getHand()).getMove();
        new MovesApi(client).makeMove(id, match.getHand(), hint, null, key());
      }
      var wait = BigDecimal.valueOf(25);
      match = events.listEvents(id, null, null, null, seen, wait, true, null).getMatch();
    }
    System.out.printf("%s %s: %s%n", match.getGame(), id, match.getReason());
  }

  static String key() {
    return UUID.randomUUID().toString();
  }
}
