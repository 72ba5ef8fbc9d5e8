package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/sample"
)

// tweaks returns the lines to try in a game's file, one at a time.
func tweaks(game *sample.Game) (lines []string) {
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
		add("piles", fmt.Sprint("0..", start.Len()), fmt.Sprint("1..", start.Len()+1), fmt.Sprint("1..", start.Len()+12))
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
