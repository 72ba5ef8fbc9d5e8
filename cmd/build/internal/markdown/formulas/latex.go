package formulas

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/tex"
)

// LaTeX's own delimiters are \(…\), \[…\] and \begin{…}…\end{…}. To Markdown the first two are
// escaped brackets, and some editors write every bracket so. What stands between them decides.

var (
	latexOpening = regexp.MustCompile(`^\\(?:[(\[]|begin\{(?:equation|(?:fl)?align(?:ed)?(?:at)?|` +
		`gather(?:ed)?|multline|eqnarray|displaymath|split|d?array|d?r?cases|(?:[pbBvV]|small)?matrix|CD)\*?\})`)

	// texMarks matches a command, a power, a subscript or a group.
	texMarks = regexp.MustCompile(`(?:^|[^\\])(?:\\[A-Za-z]|[\pL\d)\]}]\s*\^|\b[A-Za-z]{1,2}_[\pL\d]|_\{)`)
	// markdownMarks matches code, a link, or a formula of its own.
	markdownMarks = regexp.MustCompile("`|\\]\\(|://|\\[\\^|(?:^|[^\\\\])\\$|\\b[A-Z]:\\\\[A-Za-z]+\\\\")
	textCommands  = regexp.MustCompile(`\\(?:text[a-z]*|mbox)\{[^}]*\}`)

	// notWords matches the letters that are a function or a run of variables.
	notWords = regexp.MustCompile(`\b(?:mod|xor|XOR|mex|log|ln|exp|gcd|lcm|max|min|sin|cos|tan|abc|xyz|ijk|ABCD?)\b|` +
		`[A-Za-z]+[(\[]`)
	phrase = regexp.MustCompile(`\pL\pL,?\s+[\pL\d]|[\pL\d]\s+\pL\pL|\pL\.(?:\s+\d|\pL\.)|[^\\]%|` +
		`[^\PL\p{Latin}\p{Greek}\p{Common}]`)
	word     = regexp.MustCompile(`\pL\p{Ll}{2}|\p{Lu}{3}|\pL\d\d|^\s*(?:(?:1[5-9]|20)\d\d|ii|iv|[\s.…?!]*)\s*$`)
	citation = regexp.MustCompile(`^[\d\s,–-]*$`)
)

// ReadsAsMath reports whether text between doubtful delimiters is mathematics rather than words.
func ReadsAsMath(text string) bool {
	if markdownMarks.MatchString(textCommands.ReplaceAllString(text, "")) {
		return false
	}
	if texMarks.MatchString(text) {
		return true
	}
	text = notWords.ReplaceAllString(text, "(")
	return !phrase.MatchString(text) && (!word.MatchString(text) || strings.ContainsAny(text, "=<>+^"))
}

// scanLaTeX is scanDollars for text that starts with a backslash. Before is the byte that precedes it.
func scanLaTeX(before byte, text []byte) (formula tex.Formula, length int, settled bool) {
	if !latexOpening.Match(text) {
		return formula, 0, true
	}
	if text[1] == 'b' {
		length, settled = scanEnvironment(text)
		if before != '\n' && !bytes.ContainsAny(text[:length], "\n&=^_") { // This is a sentence about TeX.
			return formula, 0, settled
		}
		return tex.Formula{TeX: string(text[:length]), Display: true}, length, settled
	}
	length, settled = scanBrackets(text)
	if length == 0 {
		return formula, 0, settled
	}
	body := string(text[2 : length-2])
	display := text[1] == '['
	meant := ReadsAsMath(body)
	switch alone := before == '\n' && endsLine(text[length:]); {
	case display && alone && strings.HasPrefix(strings.TrimLeft(body, " \t"), "\n"):
		meant = strings.TrimSpace(body) != ""
	case display && alone:
		meant = meant && !citation.MatchString(body)
	case display || util.IsAlphaNumeric(before): // The author may mean \[1\] or pile\(s\).
		meant = meant && (texMarks.MatchString(body) || strings.Contains(body, "="))
	}
	if !meant {
		return formula, 0, true
	}
	return tex.Formula{TeX: body, Display: display}, length, true
}

var lineEnd = regexp.MustCompile(`^[.,;]?[ \t]*(?:\n|$)`)

func endsLine(rest []byte) bool { return lineEnd.Match(rest) }

// scanBrackets finds the end of \(…\) or \[…\]. Neither nests.
func scanBrackets(text []byte) (length int, settled bool) {
	closing := byte(')')
	if text[1] == '[' {
		closing = ']'
	}
	for i := 2; i+1 < len(text); i++ {
		if text[i] != '\\' {
			continue
		}
		i++
		switch text[i] {
		case closing:
			return i + 1, true
		case text[1]:
			return 0, true
		}
	}
	return 0, false
}

// scanEnvironment finds the end of the \end{…} that matches a \begin{…}.
func scanEnvironment(text []byte) (length int, settled bool) {
	const deepest = 16 // Without a limit, many unclosed environments would each scan the rest of the text.
	depth := 0
	for i := range text {
		switch rest := text[i:]; {
		case rest[0] != '\\':
		case bytes.HasPrefix(rest, []byte(`\begin{`)):
			depth++
			if depth > deepest {
				return 0, true
			}
		case bytes.HasPrefix(rest, []byte(`\end{`)):
			depth--
			if depth > 0 {
				continue
			}
			if end := bytes.IndexByte(rest[:min(len(rest), 40)], '}'); end >= 0 {
				return i + end + 1, true
			}
			return 0, true
		}
	}
	return 0, false
}

// HasTeXMarks reports whether text has a command, a power, a subscript or a group.
func HasTeXMarks(text string) bool { return texMarks.MatchString(text) }
