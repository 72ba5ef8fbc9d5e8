package comment

import (
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// mostLive is how deep live conditions may nest. Each is an element on the page.
const mostLive = 64

// matchMarkers checks that the markers make whole conditions, and tells each marker where its condition ends.
func (t *Text) matchMarkers() error {
	var open [][]*Comment // It holds the markers so far of each condition that has not ended.
	live := 0
	for _, c := range t.comments {
		switch {
		case c.Kind == Remark && isNearMarker(c.Words.Text, len(open) > 0):
			return c.Place.Errorf("this would be read as an ordinary comment; " +
				"write “if: …”, “else if: …”, “else” or “endif”, or start it with “note:”")
		case !c.isMarker():
			continue
		case c.Kind == If:
			open = append(open, nil)
			if c.Live = saysLive(c); c.Live {
				live++
			}
		case len(open) == 0:
			keyword := "else"
			if c.Kind == EndIf {
				keyword = "endif"
			}
			return c.Place.Errorf("this %s has no if before it; start the condition with <!-- if: … -->", keyword)
		}
		if live > mostLive {
			return c.Place.Errorf("this is nested more than %d deep, which is the limit", mostLive)
		}
		markers := &open[len(open)-1]
		if c.Kind != If {
			if err := c.follow((*markers)[len(*markers)-1]); err != nil {
				return err
			}
		}
		*markers = append(*markers, c)
		if c.Kind == EndIf {
			for _, marker := range *markers {
				marker.end = c
			}
			if c.Live {
				live--
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return open[len(open)-1][0].Place.Errorf("this if is never ended; " +
			"put <!-- endif --> after the words that it governs")
	}
	return nil
}

// follow makes a marker the next one of a condition.
func (c *Comment) follow(last *Comment) error {
	c.Live = last.Live
	if c.Kind == ElseIf && (c.Live || saysLive(c)) {
		return c.Place.Errorf("live cannot be chained with other conditions; " +
			"write a plain else, and put this if inside it")
	}
	if c.Kind != EndIf && last.Kind == Else {
		return c.Place.Errorf("this comes after the else, so it could never be taken; " +
			"end that condition with <!-- endif --> first")
	}
	return nil
}

func saysLive(c *Comment) bool { return strings.EqualFold(strings.TrimSpace(c.Words.Text), "live") }

var (
	// markerAnywhere matches a remark that is plainly meant to hide something, even outside a condition.
	// That is a test of live, such as “unless: live” or “if not live”, or else “endunless” or “endwhen”.
	markerAnywhere = regexp.MustCompile(`^\W*(?:(?:\pL+ ?:|if|unless|when)\W*(?:not +)?live|` +
		`end[ _-]?(?:unless|when))\W*$`)
	// markerInCondition matches how other languages go on with a condition or end it, as with “elif”, “default” or “fi”.
	// Outside a condition, an ordinary remark may start so.
	markerInCondition = regexp.MustCompile(`^\W*(?:(?:el(?:se?)?[ _-]?if|(?:or )?else|otherwise|end|fi|if)\b|` +
		`default\W*$)`)
	firstWord = regexp.MustCompile(`\pL+`)
)

// isNearMarker reports whether a remark was meant as a marker. Inside a condition, one that is missed would publish
// two branches.
func isNearMarker(remark string, inCondition bool) bool {
	words := strings.ToLower(strings.TrimSpace(remark))
	if strings.HasPrefix(words, "note:") {
		return false
	}
	misspelt := slices.ContainsFunc([]string{"else", "elseif", "endif", "otherwise"}, func(keyword string) bool {
		return fault.IsSlip(firstWord.FindString(words), keyword) || fault.IsSlip(words, keyword)
	})
	return markerAnywhere.MatchString(words) || inCondition && (misspelt || markerInCondition.MatchString(words))
}

// HasConditions reports whether the games have anything to decide.
func (t *Text) HasConditions() bool { return slices.ContainsFunc(t.comments, (*Comment).IsTest) }

// Whole returns every branch, one after another, for checking those that are not taken.
func (t *Text) Whole() *Cut {
	var gaps []gap
	for _, c := range t.comments {
		gaps = append(gaps, gap{first: c, last: c, kept: true})
	}
	return t.cut(gaps)
}

// A choice is the state of one condition, as Choose passes through it.
type choice struct {
	taking  bool       // The present branch is taken.
	settled bool       // No later branch can be taken.
	tested  []*Comment // These markers have been tested, and have led to no branch yet.
}

// Choose returns the branches that are taken. It tests only the markers that it has to.
func (t *Text) Choose(holds func(*Comment) bool) *Cut {
	var gaps []gap
	var decisive []*Comment
	open := []choice{{taking: true}}
	for _, c := range t.comments {
		taking := open[len(open)-1].taking
		decides := c.isMarker() && !c.Live
		if taking {
			gaps = append(gaps, gap{first: c, last: c, kept: !decides})
		} else {
			gaps[len(gaps)-1].last = c
		}
		if !decides {
			continue
		}
		if c.Kind == EndIf {
			open = open[:len(open)-1]
			continue
		}
		if c.Kind == If {
			open = append(open, choice{settled: !taking})
		}
		condition := &open[len(open)-1]
		if condition.settled {
			condition.taking = false
			continue
		}
		condition.tested = append(condition.tested, c)
		if condition.taking = c.Kind == Else || holds(c); condition.taking {
			condition.settled = true
			decisive = append(decisive, condition.tested...)
		}
	}
	cut := t.cut(gaps)
	cut.Decisive = decisive
	return cut
}
