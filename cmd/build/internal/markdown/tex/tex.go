// Package tex typesets formulas at build time with KaTeX, as HTML for the eye and MathML for the ear.
package tex

import (
	_ "embed"
	"encoding/json"
	"errors"
	"html/template"
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/js"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

const maxLength = 4000

//go:embed typeset.js
var glue string

const library = "static/third_party/katex/katex.min.js"

var katex = js.New(glue, library)

// Prepare loads KaTeX early, unless an earlier build has left its formulas.
func Prepare() { katex.Prepare("") }

// A Formula is TeX source, to be set in the line or on a line of its own.
type Formula struct {
	TeX     string
	Display bool
	Macros  Macros
}

// An Error says what is wrong with a formula, and at which byte.
type Error struct {
	Problem  string
	At       int
	Anywhere bool // Anywhere says that no formula around this one could mend it.
}

func (e *Error) Error() string { return e.Problem }

// Typeset returns the markup for a formula. Where the formula is at fault, the error is an *Error.
var Typeset = memo.Func(typeset)

var comment = regexp.MustCompile(`(?:^|[^\\])(?:\\\\)*%`)

func typeset(f Formula) (template.HTML, error) {
	if len(f.TeX) > maxLength {
		return "", &Error{Problem: "this formula is over the limit of 4,000 characters; split it"}
	}
	if match := comment.FindStringIndex(f.TeX); match != nil {
		const problem = `% starts a comment in TeX, so the rest of the line would not show, and yet be published; ` +
			`write \% for a percent sign, or put a comment after the formula, between <!-- and -->`
		return "", &Error{Problem: problem, At: match[1] - 1}
	}
	result, err := katex.Call("typeset", f.TeX, f.Display, string(f.Macros))
	if _, tooDeep := errors.AsType[*goja.StackOverflowError](err); tooDeep {
		return "", &Error{Problem: "this formula is nested past the limit of about 100 levels; simplify it"}
	} else if err != nil {
		return "", err
	}
	if strings.HasPrefix(result, "<") {
		// A browser leaves MathML out of the name of a link or a heading, so there the style sheet gives these words instead.
		named := `translate="no" data-plain="` + template.HTMLEscapeString(Plain(f.TeX)) + `">`
		return template.HTML(strings.Replace(result, `translate="no">`, named, 1)), nil
	}
	refusal := new(Error)
	if err := json.Unmarshal([]byte(result), refusal); err != nil {
		return "", err
	}
	refusal.Anywhere = strings.Contains(refusal.Problem, "Undefined control sequence") ||
		strings.Contains(refusal.Problem, "Too many expansions")
	refusal.Problem = reword(refusal.Problem)
	units := utf16.Encode([]rune(f.TeX)) // JavaScript counts in these units.
	refusal.At = len(string(utf16.Decode(units[:min(refusal.At, len(units))])))
	return "", refusal
}

// reword turns KaTeX's complaint into one for an author.
func reword(problem string) string {
	has := func(words string) bool { return strings.Contains(problem, words) }
	switch command, undefined := strings.CutPrefix(problem, "Undefined control sequence: "); {
	case undefined:
		return lacks(command)
	case has("No such environment"):
		return "KaTeX has no such environment; use equation, align, gather, aligned, cases or a matrix"
	case has("Too many expansions"):
		return "this formula's macros expand past the limit of 1,000 expansions or 20,000 tokens; " +
			"make sure that none calls itself"
	case has("unicodeTextInMathMode"):
		return `this character is not a mathematical symbol that KaTeX knows; ` +
			`put words in \text{…}, or move it out of the formula`
	case has("Expected '}'") || has("expected '}'"):
		return "the formula ends too soon; close each { with a }, and give each command all of its arguments"
	}
	problem = strings.TrimPrefix(problem, "LaTeX-incompatible input and strict mode is set to 'error': ")
	problem = strings.NewReplacer("Expected 'EOF', got", "Unexpected", "'EOF'", "the end of the formula").Replace(problem)
	return "cannot typeset this formula: " + problem + `; mend it, or write \$ if you meant a dollar sign`
}
