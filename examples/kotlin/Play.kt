// Plays a match of each game with the generated models and their serializer, over the JDK's HTTP.

import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import java.util.UUID
import rummy.infrastructure.Serializer.kotlinxSerializationJson as json
import rummy.models.*

class Api(val url: String, val token: String? = null) {
    val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()

    inline fun <reified Answer> get(path: String): Answer = json.decodeFromString(send(path, null))

    inline fun <reified Body, reified Answer> post(path: String, body: Body): Answer =
        json.decodeFromString(send(path, json.encodeToString(body)))

    fun send(path: String, body: String?): String {
        val request = HttpRequest.newBuilder(URI("$url/v1$path"))
        token?.let { request.header("Authorization", "Bearer $it") }
        body?.let {
            request.POST(HttpRequest.BodyPublishers.ofString(it))
            request.header("Idempotency-Key", UUID.randomUUID().toString())
        }
        val response = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
        check(response.statusCode() < 400) { json.decodeFromString<Problem>(response.body()).detail }
        return response.body()
    }
}

fun play(api: Api, wanted: NewMatch) {
    val room: Match = api.post("/matches", wanted.copy(bots = listOf("easy"), play = false))
    val at = "/matches/${room.id}"
    var match: Match = api.post("$at/seats", SeatRequest())
    var seen = 0
    while (match.turn != null) {
        if (match.turn?.seat == match.you) {
            // Any of the hand's `legalMoves` would do. The hint is a good one.
            val hint: Hint = api.get("$at/hands/${match.hand}/hint")
            api.post<Move, MoveAnswer>("$at/hands/${match.hand}/moves", hint.move)
        }
        match = api.get<EventPage>("$at/events?after=$seen&wait=25&view=true").match!!
        seen = match.seq
    }
    println("${match.game} ${match.id}: ${match.reason}")
}

fun main(args: Array<String>) {
    val guest: PlayerWithToken = Api(args[0]).post("/players", NewPlayer(name = "Kotlin"))
    val api = Api(args[0], guest.token)
    play(api, NewMatch(game = "gin"))
    play(api, NewMatch(game = "rummy", options = OptionsRequest(opening = 30)))
}
