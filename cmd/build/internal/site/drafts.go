package site

import (
	"errors"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/claims"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/source"
)

// checkDraftGames keeps a draft's games at home. A published page may not use a game that is a draft,
// and a game that only drafts use must say whether it is one.
func checkDraftGames(sources *source.Site, games sample.Games) error {
	if sources.Drafts == nil {
		return nil
	}
	var errs []error
	inPublic := map[*sample.File]bool{}
	for _, page := range slices.DeleteFunc(append(sources.Pages(), sources.Footer), func(p *source.Page) bool { return p.Draft }) {
		for game, at := range gamesUsedBy(page, sources, games) {
			inPublic[game] = true
			if game.Draft {
				errs = append(errs, at.Errorf("this uses %s, which is a draft; make this page a draft too, or remove draft: true from %s",
					game.Name, game.Source.Name))
			}
		}
	}
	for _, draft := range sources.Drafts {
		used := gamesUsedBy(draft, sources, games)
		for _, page := range sources.Games {
			game := page.Game
			_, isUsed := used[game]
			// The faults in a draft may hide a use, so then the bare name counts.
			mayBeUsed := strings.Contains(input.Fold(draft.UnreadText), input.Fold(game.Name))
			if (isUsed || mayBeUsed) && !inPublic[game] && !game.SaysDraft() {
				inPublic[game] = true // It is asked about once.
				errs = append(errs, fault.File(page.File).Errorf("only a draft, %s, uses this game, and its page would show the solution; "+
					"add “draft: true” to keep it back, or “draft: false” to publish it", draft.File))
			}
		}
	}
	return sources.UnlessPreviewed(errors.Join(errs...))
}

// gamesUsedBy returns the other game files that a page draws, quotes or links to, each with a place at which it does.
func gamesUsedBy(page *source.Page, sources *source.Site, games sample.Games) map[*sample.File]fault.Place {
	mentions := claims.Mentions(page)
	for _, document := range page.Prose.Documents() {
		for _, destination := range document.Destinations() {
			link, _ := sources.Follow(page.Path, destination, false) // Rendering reports a bad link.
			name := gameIn(link.Fragment)
			if file := sources.SourceOf(link.Target); input.IsYAML(file) {
				name = sample.Name(file)
			}
			mentions = append(mentions, fault.Name{Text: name, Place: fault.File(page.File)})
		}
	}
	used := map[*sample.File]fault.Place{}
	for _, mention := range slices.Backward(mentions) {
		for _, game := range games.Named(mention.Text) {
			used[game] = mention.Place
		}
	}
	delete(used, page.Game)
	return used
}
