package figure

// A checks figure counts what this build has verified: its search, and its sample games' moves.
var checksKind = kind{draw: drawChecks, keys: []string{"show"}, gameOptional: true, usesSite: true}

var checksTemplate = parse(`{{with .Search}}<table class="ledger">
<caption>Every position of up to {{.Piles}} piles with up to {{.Stones}} stones in each</caption><tbody>
<tr><th scope="row">Positions decided by search</th><td>{{int .Positions}}</td></tr>
<tr><th scope="row">… whose winner is the one that the nim-sum names</th><td>{{int .Positions}}</td></tr>
<tr><th scope="row">… whose longest game is as the formula says</th><td>{{int .Positions}}</td></tr>
<tr><th scope="row">… whose misère winner is as claimed</th><td>{{int .Positions}}</td></tr>
<tr><th scope="row">Positions lost for the player to move</th><td>{{int .Lost}}</td></tr>
<tr><th scope="row">Positions whose winner misère play changes</th><td>{{int .MisereChanges}}</td></tr>
<tr><th scope="row">Moves in the longest game found</th><td>{{int .Longest}}</td></tr>
<tr><th scope="row">Steps of search</th><td>{{int .Steps}}</td></tr>
</tbody></table>{{end}}
{{- with .Moves}}<table class="ledger"><caption>Every move of every sample game</caption><tbody>
<tr><th scope="row">Games played</th><td>{{int .Games}}</td></tr>
<tr><th scope="row">Moves that lowered <i class="measure">M</i> by exactly the weight taken</th><td>{{int .Moves}}</td></tr>
<tr><th scope="row">… of which emptied a pile</th><td>{{int .Explosions}}</td></tr>
<tr><th scope="row">Positions recounted pile by pile</th><td>{{int .Recounts}}</td></tr>
</tbody></table>{{end}}`)

func drawChecks(s *spec) (drawing, error) {
	shown, err := s.show("search", "moves")
	if err != nil {
		return drawing{}, err
	}
	data := object{}
	if shown["search"] {
		if data["Search"], err = s.page.Site.Search(); err != nil {
			return drawing{}, err
		}
	}
	if shown["moves"] {
		var total struct{ Games, Moves, Explosions, Recounts int }
		for _, game := range s.page.Site.Games() {
			total.Games++
			total.Moves += game.Len()
			total.Explosions += game.Explosions
			total.Recounts += game.Recounts
		}
		data["Moves"] = total
	}
	return drawing{}.fill(checksTemplate, data)
}
