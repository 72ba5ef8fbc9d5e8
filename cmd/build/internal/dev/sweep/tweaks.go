package main

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/game/sample"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// A tweak is a new text for one file.
type tweak struct{ name, key, file, text string }

func listTweaks(folder fs.FS, games []*sample.Game, args []string) (all []tweak, err error) {
	wanted := func(name string) bool { return len(args) == 0 || args[0] == name }
	for _, game := range games {
		lines := gameLines(game)
		if len(args) > 1 {
			lines = args[1:]
		}
		for _, line := range lines {
			if key, _, _ := strings.Cut(line, ":"); wanted(game.Name) {
				all = append(all, tweak{game.Name + ", " + line, key, game.Source.Name, withLine(game.Source.Text, line)})
			}
		}
	}
	files, err := input.List(folder, "content", nil)
	for _, file := range files {
		if path.Ext(file) == ".md" && wanted(path.Base(file)) {
			source, err := input.ReadFile(folder, file)
			if err != nil {
				return nil, err
			}
			all = append(all, swaps(source, games)...)
		}
	}
	return all, err
}

var gameKey = regexp.MustCompile(`(?m)^game: *(.*)`)

// swaps gives each figure some other games. Each figure starts further along the list, so that all of them are tried.
func swaps(page *fault.Source, games []*sample.Game) (all []tweak) {
	const perFigure = 4
	for i, match := range gameKey.FindAllStringSubmatchIndex(page.Text, -1) {
		line, _, _ := page.At(match[0]).Line()
		for j := range min(perFigure, len(games)) {
			if name := games[(i*perFigure+j)%len(games)].Name; name != page.Text[match[2]:match[3]] {
				all = append(all, tweak{fmt.Sprintf("%s:%d, game: %s", page.Name, line, name), "game", page.Name, page.Text[:match[2]] + name + page.Text[match[3]:]})
			}
		}
	}
	return all
}

// gameLines returns the lines to try in a game's file, one at a time.
func gameLines(game *sample.Game) (lines []string) {
	add := func(key string, values ...any) {
		now, _ := game.Value(key) // most keys are values too
		for _, value := range values {
			if line := fmt.Sprint(key, ": ", value); fmt.Sprint(value) != now.Text && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	for _, strategy := range sample.StrategyNames {
		add("alpha", strategy)
		add("beta", strategy)
	}
	add("factor", 1, 2, 3, 4)
	add("max_moves", 0, 1, 2, game.Len()/2, max(game.Len()-1, 0))
	add("seed", 8)
	start := game.Start()
	add("moves", "[{pile: 1, take: all}]", fmt.Sprintf("[{pile: %d, take: 1}]", start.Len()))
	add("piles", 7, "5, 5", "1, 4, 5", "2, 5, 6", "1..6", "1..7", "1..43", "100, 200, 301")
	if start.Len() > 12 {
		add("piles", fmt.Sprint("0..", start.Len()), fmt.Sprint("1..", start.Len()+1), fmt.Sprint("1..", start.Len()+2), fmt.Sprint("1..", start.Len()+3), fmt.Sprint("1..", start.Len()+12))
		return lines
	}
	piles := strings.Split(start.String(), ",")
	reversed := slices.Clone(piles)
	slices.Reverse(reversed)
	for _, changed := range [][]string{
		reversed, append([]string{"0"}, piles...), append(slices.Clone(piles), "13"), append(slices.Clone(piles[:len(piles)-1]), "20"),
	} {
		add("piles", strings.Join(changed, ", "))
	}
	return lines
}

// withLine sets a key of a game file.
func withLine(yaml, line string) string {
	key, _, _ := strings.Cut(line, ":")
	old := regexp.MustCompile(`(?im)^` + regexp.QuoteMeta(key) + `:.*\n(?:[ -].*\n)*`)
	return old.ReplaceAllString(yaml+"\n", "") + line + "\n"
}
