package markdown

import (
	"cmp"
	"errors"
	"html"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/formulas"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// echo is hooks that show what they were asked for.
type echo struct{}

func echoValue(fault.Place) exact.Lookup {
	return func(game, name string) (exact.Value, error) {
		return exact.Value{Text: name, HTML: syntax.HTMLf("[%s|%s]", game, name), TeX: "48"}, nil
	}
}

func (echo) Figure(figure *Figure, _ Label, _, caption template.HTML) (template.HTML, error) {
	return syntax.HTMLf("[%s|%s]", strings.TrimSpace(cmp.Or(figure.YAML, new(fault.Source)).Text), caption), nil
}

func (echo) Link(to string, _ bool, _ fault.Place) (Target, error) { return Target{Address: to}, nil }
func (echo) Equation(string, fault.Place) (Target, error)          { return Target{}, errors.New("none") }

var (
	annotations = regexp.MustCompile(`(?s)<annotation[^>]*>(.*?)</annotation>`)
	tags        = regexp.MustCompile(`<[^>]*>`)
	mathML      = regexp.MustCompile(`(?s)<math.*?</math>`)
)

func render(t *testing.T, source string) string {
	t.Helper()
	return renderOn(t, &Page{Values: echoValue, Hooks: echo{}, Titled: true}, source)
}

func renderOn(t *testing.T, page *Page, source string) string {
	t.Helper()
	document, parseErr := Parse(&fault.Source{Name: "p.md", Text: source})
	out, err := page.Render(t.Context(), document)
	if err := errors.Join(parseErr, err); err != nil {
		t.Fatalf("%q: %v", source, err)
	}
	return string(out)
}

func words(markup string) string {
	return strings.Join(strings.Fields(html.UnescapeString(markup)), " ")
}

var mathCases = []struct {
	source   string
	formulas []string
	text     string
}{
	{`${a}_{1} + {b}_{2}$ and $\{1,2\}$`, []string{`{a}_{1} + {b}_{2}`, `\{1,2\}`}, " and "},
	{`Bet $5, then $7, on $2^k$. Fee: \$1.`, []string{"2^k"}, ". Fee: $1."},
	{"From $5-$10, or $ 3 and 4 $.", nil, "From $5-$10, or $ 3 and 4 $."},
	{"It costs $5; type `$x$`.", nil, "It costs $5; type $x$."},
	{"- Claim\n  > $$\n  > a\n  > + b\n  > =\n  > c\n  > $$\n", []string{"a + b = c"}, "Claim"},
	{"$2^{{p}-1}$\n\n```go\nx := [][]int{{1, 2}}\n```\n", []string{"2^{{p}-1}"}, "[][]int{{1, 2}}"},
	{"$`a*b*c`$\n\n```math\nx^2\n```\n", []string{"a*b*c", "x^2"}, ""},
	{"> so $a +\n> b$ too", []string{"a + b"}, " too"},
	{"Thus $$\nx\n$$ and on", []string{"x"}, "and on"},
	{"Thus\n$$x\n- y$$ and on\n\n$$z$$", []string{"x - y", "z"}, "and on"},
	{`$a\$b$ $\textbf{if $x$}$`, []string{`a\$b`, `\textbf{if $x$}`}, ""},
	{"| a | b |\n|---|---|\n| $\\|x\\|$ | kept |", []string{"|x|"}, "kept"},
	{`$M = \val{g.measure}$ $2^\val{g.p}$`, []string{"M = 48", "2^{48}"}, ""},
	{"Use `==` or `$x$`; a<b and c>d", nil, "Use == or $x$; a<b and c>d"},
	{"<div>\n$x<y$ x*y*z $y>z$ <code>$z$</code>\n</div>", []string{"x<y", "y>z"}, "x*y*z"},
	{`Take \(n_1 + n_2\) stones \(see below\), as in \[1\].`, []string{"n_1 + n_2"}, " stones (see below), as in [1]."},
	{`\(x\), \(0\), \( y+z \), \(mex(S)\), \(n mod 2\), \(\text{so on}\)`, []string{"x", "0", "y+z", "mex(S)", "n mod 2", `\text{so on}`}, ""},
	{`Bouton \(1901\), pile\(s\) \(or so\) \(p. 3\) \(when n = 3\) \(见下\) \[sic\] \[a\]`, nil, "(1901), pile(s) (or so) (p. 3) (when n = 3) (见下) [sic] [a]"},
	{`\([aXb]\), \(xyz\), \(5\%\), not \(optional\) or \(5%\)`, []string{"[aXb]", "xyz", `5\%`}, "not (optional) or (5%)"},
	{`\(see $x$\) and \[ y^2 \] too`, []string{"x", "y^2"}, "(see x) and"},
	{"\\[1\\] Bouton\n\n\\[2\\]\n\n\\[to do\\]\n\n\\[ x \\]", []string{"x"}, "[1] Bouton [2] [to do]"},
	{"So\n\\[\nx\n=\ny\n- z\n\\]\nholds.", []string{"x = y - z"}, "holds."},
	{"> - So \\(x\n>   + y\n>   > z\\) holds\n> - on", []string{"x + y > z"}, "holds on"},
	{"\\begin{align*}\nx &= \\begin{cases}y\\end{cases} \\\\[2pt]\n+ z\n\\end{align*}", []string{`\begin{align*} x &= \begin{cases}y\end{cases} \\[2pt] + z \end{align*}`}, ""},
	{"So $$x\n+ y$$ and: $$\nz\n=\n1\n$$\n", []string{"x + y", "z = 1"}, "and:"},
	{"- cheap: $$\n- dear: $$\n\nType `$$`\n- or `$$`", nil, "cheap: $$ dear: $$ Type $$ or $$"},
}

func TestFormulasAndText(t *testing.T) {
	for _, c := range mathCases {
		out := render(t, c.source)
		var found []string
		for _, match := range annotations.FindAllStringSubmatch(out, -1) {
			found = append(found, words(match[1]))
		}
		text := words(tags.ReplaceAllString(mathML.ReplaceAllString(out, ""), ""))
		if !slices.Equal(found, c.formulas) || !strings.Contains(text, c.text) {
			t.Errorf("%q: formulas %q, text %q", c.source, found, text)
		}
	}
}

func TestMarkup(t *testing.T) {
	for source, want := range map[string]string{
		"`=g.n@2.digits` `=v1.2.n` `=x` `a=b.c`":       "<p>[g|n@2.digits] [v1.2|n] <code>=x</code> <code>a=b.c</code></p>",
		"```figure\nk: v\n```\nFigure: *Look*.\n\nOn.": "[k: v|<em>Look</em>.] <p>On.</p>",
		"```figure\nk: v\n```\nFigures lie.":           "[k: v|] <p>Figures lie.</p>",
		"<!-- a\n\nb -->\nText <!-- c -->here":         "<p>Text here</p>",
		"<!-- a\n\n- b --> after":                      "<p>after</p>",
		"<!-- a --> <!-- b\n\nc -->\nText":             "<p>Text</p>",
		"<!-- a -->\n# T":                              `<h1 id="t">T</h1>`,
		"From ~5 to ~9, ~~not~~":                       "<p>From ~5 to ~9, <del>not</del></p>",
		"[$](a) or [US$](b)":                           `<p><a href="a">$</a> or <a href="b">US$</a></p>`,
		"See https://a.org/B–C_(d).":                   `<p>See <a href="https://a.org/B%E2%80%93C_(d)">https://a.org/B–C_(d)</a>.</p>`,
		"- [x] Win\n- [x](a)":                          `<ul> <li><input class="task" type="checkbox" disabled checked aria-label="Win"> Win</li> <li><a href="a">x</a></li> </ul>`,
		"<!-- a --> kept":                              "<p>kept</p>",
		"> [!note]\n> Text":                            `<div class="callout note"> <p class="label">Note</p> <p>Text</p> </div>`,
		"> [!CLAIM] It *ends*\n>\n> So.":               `<div class="callout claim"> <p class="label">It <em>ends</em></p> <p>So.</p> </div>`,
		"Beta, not Alphabet, **explodes**":             `<p><span class="beta">Beta</span>, not Alphabet, <strong class="explosion">explodes</strong></p>`,
		"# A & b?\n# A & b\n# A  b-1":                  `<h1 id="a--b">A & b?</h1> <h1 id="a--b-1">A & b</h1> <h1 id="a--b-1-1">A b-1</h1>`,
	} {
		if got := words(render(t, source)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestFrontMatter(t *testing.T) {
	for source, want := range map[string]string{
		"---\ntitle: T\n---\nText":            "title: T\n|Text",
		"\n--- \n# note\nweight: 1\n...\n":    "# note\nweight: 1\n|",
		"---\n---\nText":                      "|Text",
		"---\n# Title\n---\nText":             "|---\n# Title\n---\nText",
		"---\nSome text\n\nand more\n\n---\n": "|---\nSome text\n\nand more\n\n---\n",
	} {
		if front, body, err := SplitFrontMatter(&fault.Source{Text: source}); err != nil || front.Text+"|"+body.Text != want {
			t.Errorf("%q: got %q and %q, %v", source, front.Text, body.Text, err)
		}
	}
}

func TestFootnotesOfTwoPassagesDoNotClash(t *testing.T) {
	page := new(Page)
	for _, id := range []string{`id="fn:1"`, `id="2:fn:1"`} {
		if out := renderOn(t, page, "A[^a]\n\n[^a]: Note."); !strings.Contains(out, id) {
			t.Errorf("no %s in %s", id, out)
		}
	}
}

var letters = regexp.MustCompile(`[^xyz]`)

// Whatever the delimiters do, each x, y and z ends up exactly once in a formula or in the text.
// Brackets, comments and fences are left out, since links, tables and info strings do take text away.
func FuzzMathDelimiters(f *testing.F) {
	for _, c := range mathCases {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		p, _ := Parse(&fault.Source{Text: source})
		if p == nil {
			return
		}
		if strings.ContainsAny(source, "[<|\r") || strings.Contains(source, "```") || strings.Contains(source, "~~~") || strings.Contains(source, "-") && strings.Contains(source, ":") {
			return
		}
		var kept strings.Builder
		_ = ast.Walk(p.tree.Root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if !entering {
				return ast.WalkContinue, nil
			}
			switch n := node.(type) {
			case *ast.Text:
				kept.Write(n.Value(p.tree.Bytes))
			case *ast.AutoLink:
				kept.Write(n.Label(p.tree.Bytes))
			case *formulas.Inline:
				kept.WriteString(n.TeX.Text)
			case *formulas.Block, *ast.CodeBlock:
				kept.Write(n.Lines().Value(p.tree.Bytes))
			}
			return ast.WalkContinue, nil
		})
		if got, want := letters.ReplaceAllString(kept.String(), ""), letters.ReplaceAllString(source, ""); got != want {
			t.Fatalf("kept %q of %q", got, want)
		}
	})
}

func TestBackslashesForAPreviewAreReadAsMeant(t *testing.T) {
	for typed, meant := range map[string]string{
		`\\{1, 2\\}`:                               `\{1, 2\}`,
		`\bar{a}\_{i} + b\_2\\,c`:                  `\bar{a}_{i} + b_2\,c`,
		`\begin{matrix} \\{a\\} \\ b \end{matrix}`: `\begin{matrix} \{a\} \\ b \end{matrix}`,
		`\begin{matrix} a \\{b} \end{matrix}`:      "",
		`\text{a\_b} + max\_moves + \_\_`:          "",
	} {
		out, messages := renderAnyway(t, "$"+typed+"$")
		if got := words(annotations.FindStringSubmatch(out)[1]); got != cmp.Or(meant, typed) || strings.Contains(messages, "is read as "+meant) != (meant != "") {
			t.Errorf("%s is set as %s, with %q", typed, got, messages)
		}
	}
}

func TestAHeadingsFormulaIsTeXInItsID(t *testing.T) {
	if out := render(t, `# $2^p \cdot n$`); !strings.HasPrefix(out, `<h1 id="2p-cdot-n">`) {
		t.Error(out)
	}
}

func TestABlankFormulaIsNoReference(t *testing.T) {
	if out, _ := renderAnyway(t, "So $` `$ on"); !strings.HasSuffix(out, " on</p>\n") {
		t.Error(out)
	}
}
