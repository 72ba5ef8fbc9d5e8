package plot

import (
	"regexp"
	"strconv"
	"testing"
)

// drawnSegments reads the bands back out of the markup. Its levels count down from the top.
func drawnSegments(e *Every) map[segment]bool {
	drawn := map[segment]bool{}
	for _, path := range regexp.MustCompile(` d="(m[^"]*)"[^>]*--band`).FindAllStringSubmatch(string(e.Still), -1) {
		at := spot{0, e.levels}
		for _, step := range regexp.MustCompile(`(m?)(-?\d+) ?(-?\d+)`).FindAllStringSubmatch(path[1], -1) {
			across, _ := strconv.Atoi(step[2])
			down, _ := strconv.Atoi(step[3])
			next := spot{at.move + across, at.level - down}
			if step[1] == "" && across > 0 {
				drawn[segment{at, next}] = true
			} else if step[1] == "" {
				drawn[segment{next, at}] = true
			}
			at = next
		}
	}
	return drawn
}

func TestEveryGameIsDrawn(t *testing.T) {
	for piles, games := range map[string]int64{"1": 1, "1, 2, 3": 93_460, "1, 4, 5": 847_774_268, "3, 4, 5": 6_010_663_040} {
		e, err := DrawEvery(load(t, "piles: "+piles))
		if err != nil {
			t.Fatal(err)
		}
		t.Log(piles, e.Segments, len(e.Still))
		used, drawn := segments(e.Start), drawnSegments(e)
		if e.Games.Int64() != games || e.Sampled > 0 || len(drawn) != len(used) || len(e.Still) > 25_000 {
			t.Errorf("%s: %v games, %d segments of %d, %d bytes", piles, e.Games, len(drawn), len(used), len(e.Still))
		}
		if piles == "1, 2, 3" && len(drawn) != 605 {
			t.Errorf("%d segments, want 605", len(drawn))
		}
		for s, count := range used {
			if !drawn[s] || s.to.level >= s.from.level {
				t.Fatalf("%s: %v is missing, or does not fall", piles, s)
			}
			if s.to.level == 0 {
				games -= count.Int64()
			}
		}
		if games != 0 {
			t.Errorf("%s: %d games do not end", piles, games)
		}
	}
}

func TestTooManyGamesAreSampled(t *testing.T) {
	for piles, cut := range map[string]bool{"1..5": false, "1..70\nalpha: largest": true, "10^40, 3\nalpha: largest": true} {
		e, err := DrawEvery(load(t, "piles: "+piles))
		if err != nil {
			t.Fatal(err)
		}
		drawn := drawnSegments(e)
		if e.Sampled == 0 || e.Cut != cut || len(drawn) == 0 || len(e.Still) > 25_000 {
			t.Errorf("%s: %d sampled, cut %v, %d bytes", piles, e.Sampled, e.Cut, len(e.Still))
		}
		for s := range drawn {
			if s.to.level > s.from.level {
				t.Fatalf("%s: %v rises", piles, s)
			}
		}
	}
}
