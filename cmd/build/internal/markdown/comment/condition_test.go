package comment

import (
	"strings"
	"testing"

	"github.com/yuin/goldmark/parser"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// find reads some Markdown in which braces stand for the ends of comments.
func find(text string) (*Text, error) {
	text = strings.NewReplacer("{", opening, "}", closing).Replace(text)
	noHTML := parser.NewParagraphParser()
	return NewFinder(noHTML).Find(&fault.Source{Name: "p.md", Text: text})
}

// mustFind puts a word first, so that the text is a paragraph.
func mustFind(t *testing.T, text string) *Text {
	t.Helper()
	found, err := find("So " + text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return found
}

// A condition holds if its words start with yes.
func saysYes(c *Comment) bool { return strings.HasPrefix(c.Words.Text, "yes") }

func wordsOf(comments []*Comment) string {
	var all []string
	for _, c := range comments {
		if c.Kind == Else {
			all = append(all, "else")
		} else {
			all = append(all, c.Words.Text)
		}
	}
	return strings.Join(all, " ")
}

func TestChoosingBranches(t *testing.T) {
	for _, c := range []struct{ text, left, tested, decisive string }{
		{"{if:yes}A{endif}.", "A.", "yes", "yes"},
		{"{if:no}A{endif}.", ".", "no", ""},
		{"{if:no}A{else}B{endif}.", "B.", "no", "no else"},
		{"{if:yes1}A{else if:yes2}B{else}C{endif}.", "A.", "yes1", "yes1"},
		{"{if:no}A{else if:yes1}B{else if:yes2}C{else}D{endif}.", "B.", "no yes1", "no yes1"},
		{"{if:no1}A{else if:no2}B{endif}.", ".", "no1 no2", ""},
		{"{if:yes1}A{endif}{if:no}B{endif}{if:yes2}C{endif}.", "AC.", "yes1 no yes2", "yes1 yes2"},
		{"{if:yes}A{if:no}B{else}C{endif}D{else}E{endif}.", "ACD.", "yes no", "yes no else"},

		// Nothing inside a branch that is not taken is tested, or comes out.
		{"{if:no}A{if:yes}B{endif}C{endif}.", ".", "no", ""},
		{"{if:no1}A{if:no2}B{else}C{endif}D{else}E{endif}.", "E.", "no1", "no1 else"},
		{"{if:yes1}A{else}B{if:no}C{else if:yes2}D{endif}E{endif}.", "A.", "yes1", "yes1"},
		{"{if:no}{if:live}A{if:yes}B{endif}{else}C{endif}{endif}.", ".", "no", ""},

		// The reader's browser decides these, so both branches stay, between marks.
		{"{if:live}A{else}B{endif}.", "|A|B|.", "", ""},
		{"{if: LIVE }A{if:no}B{else}C{endif}{else}D{endif}.", "|AC|D|.", "no", "no else"},
	} {
		var tested []*Comment
		cut := mustFind(t, c.text).Choose(func(marker *Comment) bool {
			tested = append(tested, marker)
			return saysYes(marker)
		})
		if left := strings.ReplaceAll(cut.Source.Text, markText, "|"); left != "So "+c.left {
			t.Errorf("%s leaves %q, want %q", c.text, left, "So "+c.left)
		}
		if got := wordsOf(tested); got != c.tested {
			t.Errorf("%s tests %q, want %q", c.text, got, c.tested)
		}
		if got := wordsOf(cut.Decisive); got != c.decisive {
			t.Errorf("%s is decided by %q, want %q", c.text, got, c.decisive)
		}
	}
}

func TestOnlyTheCommentsOfTakenBranchesAreLeft(t *testing.T) {
	cut := mustFind(t, "{if:no}A{expect:a}{else}B{expect:b}{endif}C{note: c}.").Choose(saysYes)
	var left []*Comment
	for _, placed := range cut.Comments {
		left = append(left, placed.Comment)
	}
	if got := wordsOf(left); got != "b note: c" {
		t.Fatalf("the comments are %q", got)
	}
	if before := cut.Source.Text[:cut.Comments[0].Offset]; before != "So B" {
		t.Errorf("the claim stands after %q", before)
	}
}

func TestAnUntakenSpanIsJustItsBranch(t *testing.T) {
	text := mustFind(t, "{if:no}first{else if:yes}second{else}third{endif}.")
	var held strings.Builder
	for _, span := range text.Choose(saysYes).Untaken {
		for i, letter := range text.source.Text {
			if span.Holds(text.source.At(i)) {
				held.WriteRune(letter)
			}
		}
		held.WriteString(";")
	}
	if held.String() != "first;third;" {
		t.Errorf("the spans hold %q", &held)
	}
}

func TestTheWholeTextHasEveryBranch(t *testing.T) {
	cut := mustFind(t, "{if:no}A{if:yes}B{endif}{else}C{endif}.").Whole()
	if got := strings.ReplaceAll(cut.Source.Text, markText, "|"); got != "So |A|B||C|." || cut.Untaken != nil {
		t.Errorf("got %q, without %v", got, cut.Untaken)
	}
}

func TestAMarkerKnowsItsOwnCondition(t *testing.T) {
	text := mustFind(t, "A{if:outer}B{if:inner}C{endif}D{else}E{endif}F")
	outer, inner, otherwise := text.comments[0], text.comments[1], text.comments[3]
	for marker, want := range map[*Comment]string{outer: "BCDE", inner: "C", otherwise: "E"} {
		got := ""
		for _, letter := range "ABCDEF" {
			if marker.Governs(text.source.At(strings.IndexRune(text.source.Text, letter))) {
				got += string(letter)
			}
		}
		if got != want {
			t.Errorf("%s governs %s, want %s", wordsOf([]*Comment{marker}), got, want)
		}
	}
	if !otherwise.Continues(outer) || otherwise.Continues(inner) {
		t.Error("the else should continue the outer if, and that alone")
	}
}

func TestOnlyAConditionOnTheGamesNeedsChoosing(t *testing.T) {
	for text, want := range map[string]bool{
		"{if:no}A{endif}": true, "{if:live}A{else}B{endif}": false, "{expect:a}": false, "`{if:no}`": false,
	} {
		if got := mustFind(t, text).HasConditions(); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestMarkersMustMakeWholeConditions(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("{if:live}", depth) + strings.Repeat("{endif}", depth) }
	// Each has some words of its fault, or "" if it has none.
	for text, want := range map[string]string{
		"\n{if:a}A\n{if:b}B{endif}":                               "2:1: this if is never ended",
		"\n{if:a}A\n{else}B":                                      "2:1: this if is never ended",
		"\n{else}A":                                               "2:1: this else has no if",
		"{if:a}{endif}\n{endif}A":                                 "2:1: this endif has no if",
		"{if:a}{else}\n{else}A{endif}":                            "2:1: this comes after the else",
		"{if:a}{else}\n{else if:b}A{endif}":                       "2:1: this comes after the else",
		"{if:live}\n{else if:b}A{endif}":                          "2:1: live cannot be chained",
		"{if:a}\n{else if:live}A{endif}":                          "2:1: live cannot be chained",
		"{if:a}\n{esle}A{endif}":                                  "2:1: this would be read as an ordinary comment",
		"{if:a}\n{elif: b}A{endif}":                               "2:1: this would be read as an ordinary comment",
		"{if:a}\n{esle:}A{endif}":                                 "2:1: this would be read as an ordinary comment",
		"{if:a}\n{esle if: live}A{endif}":                         "2:1: this would be read as an ordinary comment",
		"{if:a}\n{esle if: 1 = 1}A{endif}":                        "2:1: this would be read as an ordinary comment",
		"{if:a}\n{default}A{endif}":                               "2:1: this would be read as an ordinary comment",
		"{if:a}{use}{see: above}{edit this}{default is 3}{endif}": "",
		"\n{unless live}A":                                        "2:1: this would be read as an ordinary comment",
		"{if:a}{endif}{otherwise, say more}":                      "",
		"{note: live}":                                            "",
		"{ IF : a }{Else\u00a0If:b}{else:}{end if}":               "",

		nested(mostLive) + nested(mostLive):  "",
		"{if:a}{endif}" + nested(mostLive+1): "nested more than 64 deep",
	} {
		found, err := find("So " + text)
		if want == "" && err != nil || want != "" && (found != nil || err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
}
