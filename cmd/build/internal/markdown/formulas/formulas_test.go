package formulas

import (
	"slices"
	"strconv"
	"testing"

	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

func TestDoubtfulFormulasKeepWhatWasTyped(t *testing.T) {
	p := parser.NewParser(
		parser.WithBlockParsers(Uninterrupted(parser.DefaultBlockParsers())...),
		parser.WithInlineParsers(util.Prioritized(InlineParser{}, 0)),
	)
	for source, want := range map[string]string{
		`So \(x^\).`:        `\(x^\)`,
		"> So $$x\n> + y$$": "$$x\n+ y$$",
		"So $$x$$":          "",
	} {
		context := parser.NewContext()
		state := syntax.NewState(context, &fault.Source{Text: source})
		root := p.Parse(text.NewReader(state.Bytes), parser.WithContext(context))
		if got := syntax.Descendants[*Inline](root)[0].Typed; got != want {
			t.Errorf("%q: got %q", source, got)
		}
	}
}

func TestPricesAreNotFormulas(t *testing.T) {
	got := InPlainText("Bet $5 or $6 on $2^k$")
	if len(got) != 1 || !slices.Equal(got[0], []int{16, 21, 17, 20}) {
		t.Error(got)
	}
}

func TestNumbersTakeThePlaceOfLabels(t *testing.T) {
	formula := &fault.Source{Text: `\begin{align}a\label{x}\\b\notag\\c\end{align}`}
	got := WithNumbers(formula, func(line int) string { return strconv.Itoa(line + 1) }).Text
	if want := `\begin{align}a \tag{1}\\b\notag\\c \tag{2}\end{align}`; got != want {
		t.Error(got)
	}
}

func TestAFormulaBorrowsAnEarlierMacroWithAWarning(t *testing.T) {
	defined := Definitions{}
	if _, err := defined.Lend(&fault.Source{Text: `\def\M{m} \M`}); err != nil {
		t.Fatal(err)
	}
	got, err := defined.Lend(&fault.Source{Text: `\M+1`})
	if got.Text != `\def\M{m}\M+1` || err == nil || fault.Fatal(err) {
		t.Error(got.Text, err)
	}
}

func TestSpareBackslashesAreTakenAway(t *testing.T) {
	for typed, want := range map[string]string{
		`\\alpha + \\frac{1}{2} \\le \\val{g.n}`:    `\alpha + \frac{1}{2} \le \val{g.n}`,
		`\val{g.nim\_sum} \* \text{a\_bc}`:          `\val{g.nim_sum} * \text{a\_bc}`,
		`\\begin{matrix}a\\b\\end{matrix}`:          `\begin{matrix}a\\b\end{matrix}`,
		`\begin{matrix}\\alpha\\\beta\end{matrix}`:  `\begin{matrix}\alpha\\\beta\end{matrix}`,
		`\begin{matrix}abc\\def\\pi\\x\end{matrix}`: `\begin{matrix}abc\\def\\pi\\x\end{matrix}`,
		`a = 1\\xy = 2\\b`:                          `a = 1\\xy = 2\\b`,
	} {
		if got := asMeant(&fault.Source{Text: typed}).Text; got != want {
			t.Errorf("%s is read as %s", typed, got)
		}
	}
}
