package exact

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/number"
)

// A symbol is something that a formula shows: a number, a character, or a TeX command with its arguments.
type symbol struct {
	text    string
	at      int
	args    [][]symbol
	value   *Value // It is set for \val.
	quoted  bool   // It is a part of a value, and was not typed.
	printed string // If it is a rounded value, these are the digits that a reader sees.
}

// Val matches a value in a formula. Its group is the expression.
var Val = regexp.MustCompile(`\\val\s*\{([^{}]*)\}`)

const thousandsInTeX = `[1-9]\d{0,2}(?:(?:\{,\}|\\,|,)(?:\\!)?\d{3})+`

var texToken = regexp.MustCompile(Val.String() + `|` + strings.Join([]string{
	`\\(?:begin|end)\{[^}]*\}`, `\\(?:left|right)\.`, `\\\\(?:\[[^]]*\])?`, `\\[A-Za-z]+\*?`,
	`\d*\.\d+`, thousandsInTeX + `\b`, `\d*(?:\{,\}|,)\d+`, `\d+`, // These are the ways to write a number.
	`\.\.+`, `[<>=]=`, `\\(?s:.)`, `\S`,
}, "|"))

// table gives each of the words in some lists the value beside its list.
func table[T any](lists map[string]T) map[string]T {
	all := map[string]T{}
	for words, value := range lists {
		for word := range strings.FieldsSeq(words) {
			all[word] = value
		}
	}
	return all
}

// dressing lists the commands that change only a formula's look, each with the number of its arguments that are not shown.
var dressing = table(map[string]int{
	`\left \right \left. \right. \big \Big \bigg \Bigg \bigl \Bigl \biggl \Biggl \bigr \Bigr \biggr \Biggr \! $ ` +
		`\displaystyle \textstyle \limits \nonumber \notag \boxed \fbox \mathbf \mathrm \textbf \checkmark \boldsymbol \bm \underline ` +
		`\begin{equation} \begin{equation*} \begin{align} \begin{align*} \begin{aligned} \begin{split} \begin{gather} \begin{gather*} \begin{gathered} ` +
		`\end{equation} \end{equation*} \end{align} \end{align*} \end{aligned} \end{split} \end{gather} \end{gather*} \end{gathered}`: 0,
	`\color \textcolor \colorbox \label \tag \tag*`: 1,
	`\fcolorbox`: 2,
})

var arity = table(map[string]int{`^ _ \sqrt \hspace \hspace* \text \operatorname`: 1, `\frac \dfrac \tfrac \binom`: 2})

// A texReader turns TeX into the symbols that it shows. Braces do not show, so they group nothing but an argument.
type texReader struct{ rest []symbol }

// readTeX returns the symbols that a formula shows. If a value cannot be worked out, it notes that in the verdict.
func readTeX(tex *fault.Source, lookup Lookup, v *Verdict) []symbol {
	var r texReader
	for _, match := range texToken.FindAllStringSubmatchIndex(tex.Text, -1) {
		s := symbol{text: tex.Text[match[0]:match[1]], at: match[0]}
		if match[2] >= 0 {
			value, err := expression(tex.Text[match[2]:match[3]], lookup)
			v.add(err, tex.Cut(match[2], match[3]))
			s.text, s.value = `\val`, &value
		} else if strings.HasPrefix(s.text, `\\`) { // A new row may have a height, as in \\[2pt].
			s.text = `\\`
		} else if unitInFont.MatchString(tex.Text[s.at:]) {
			s.text = `\text`
		}
		r.rest = append(r.rest, s)
	}
	return r.list()
}

func (r *texReader) sees(text string) bool { return len(r.rest) > 0 && r.rest[0].text == text }

// list reads as far as a closing brace, and passes over that.
func (r *texReader) list() (all []symbol) {
	for len(r.rest) > 0 && !r.sees("}") {
		all = append(all, r.next()...)
	}
	r.rest = r.rest[min(1, len(r.rest)):]
	return all
}

func (r *texReader) next() []symbol {
	s := r.rest[0]
	r.rest = r.rest[1:]
	hidden, dresses := dressing[s.text]
	switch {
	case s.text == "{":
		return r.list()
	case dresses:
		for range hidden {
			r.argument()
		}
		if strings.Contains(s.text, "box") || s.text == `\underline` {
			return boxed(r.argument(), s.at)
		}
		return nil
	case s.text == `\not` && len(r.rest) > 0 && opposites[relations[r.rest[0].text]] != "":
		s.text, r.rest = opposites[relations[r.rest[0].text]], r.rest[1:]
	}
	for len(s.args) < arity[s.text] || s.text[0] == '\\' && !s.familiar() && r.sees("{") {
		s.args = append(s.args, r.argument())
	}
	return []symbol{s}
}

// boxed puts brackets around a sum in a box, which the eye takes as one thing.
func boxed(inside []symbol, at int) []symbol {
	if slices.IndexFunc(inside, symbol.isOperator) <= 0 || slices.ContainsFunc(inside, symbol.isRelation) {
		return inside
	}
	return slices.Concat([]symbol{{text: "(", at: at}}, inside, []symbol{{text: ")", at: at}})
}

// argument reads a group in braces, or else one character, as TeX does.
func (r *texReader) argument() []symbol {
	if len(r.rest) == 0 || r.sees("}") {
		return nil
	}
	if s := r.rest[0]; s.isNumber() && len(s.text) > 1 {
		r.rest[0].text, r.rest[0].at = s.text[1:], s.at+1
		return []symbol{{text: s.text[:1], at: s.at}}
	}
	return r.next()
}

func (s symbol) isNumber() bool { return '0' <= s.text[0] && s.text[0] <= '9' }

// checkTouching refuses a value that is typed against a digit or another value.
func checkTouching(tex *fault.Source, all []symbol) error {
	digits := func(s symbol) bool { return s.isNumber() || s.value != nil && s.value.HasDigits() }
	var errs []error
	for i, s := range all {
		if i > 0 && digits(all[i-1]) && digits(s) && (s.value != nil || all[i-1].value != nil) {
			errs = append(errs, tex.At(s.at).Errorf(`this and the number before it would print as one number; put \cdot between them for a product, or \, for a space`))
		}
		for _, arg := range s.args {
			if s.text != `\text` { // In text, a space keeps two numbers apart.
				errs = append(errs, checkTouching(tex, arg))
			}
		}
	}
	return errors.Join(errs...)
}

// spellValues puts in each value's place the arithmetic that it prints. One that is not arithmetic stays.
func spellValues(all []symbol) (spelt []symbol) {
	for i, s := range all {
		if s.args = slices.Clone(s.args); s.value == nil || s.value.Arithmetic == "" {
			for j, arg := range s.args {
				s.args[j] = spellValues(arg)
			}
			spelt = append(spelt, s)
			continue
		}
		sum := s.value.Arithmetic
		if i+1 < len(all) && all[i+1].text == "^" { // Fill prints it in brackets too.
			sum = "(" + sum + ")"
		}
		for _, text := range texToken.FindAllString(sum, -1) {
			part := symbol{text: text, at: s.at, quoted: true}
			if s.value.Rounded && part.isNumber() {
				part.printed = number.Round(text)
			}
			spelt = append(spelt, part)
		}
	}
	return spelt
}
