package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// strayFinder warns of what was plainly meant as mathematics or markup, and would be shown as typed.
type strayFinder struct{}

func (strayFinder) Transform(document *ast.Document, _ text.Reader, pc parser.Context) {
	r := readingOf(pc)
	tags := map[string]bool{}
	for _, block := range descendants[ast.Node](document) {
		if first := block.FirstChild(); block.Type() != ast.TypeBlock || first == nil || first.Type() != ast.TypeInline {
			continue
		}
		prose := r.leftAsText(block)
		r.strayComment(prose, block)
		r.strayTeX(prose)
		r.strayHTML(prose, tags)
		r.strayMarkup(prose, block)
	}
}

func (r *reading) warn(at fault.Place, format string, args ...any) {
	r.faults.Add(at.Warnf(format, args...))
}

// leftAsText returns those of a block's words that no parser took, with a backtick for each piece of code or formula.
func (d *Document) leftAsText(block ast.Node) *fault.Source {
	pieces := []fault.Piece{{From: d.place(block).Offset}}
	for _, node := range descendants[ast.Node](block) {
		switch n := node.(type) {
		case *ast.CodeSpan, *math:
			pieces = append(pieces, fault.Piece{Text: "`", From: n.Pos()})
		case *ast.AutoLink:
			pieces = append(pieces, fault.Piece{Text: string(n.Label(d.bytes)), From: n.Pos()})
		case *ast.Text:
			if n.Parent().Kind() != ast.KindCodeSpan {
				pieces = append(pieces, d.source.Piece(n.Segment.Start, n.Segment.Stop))
			}
			if n.SoftLineBreak() || n.HardLineBreak() {
				pieces = append(pieces, fault.Piece{Text: "\n", From: n.Segment.Stop})
			}
		}
	}
	return d.source.Passage(pieces...)
}

// unescaped returns a pattern's first matches, with their groups, leaving out those that follow a backslash.
func unescaped(pattern *regexp.Regexp, text string) [][]int {
	return slices.DeleteFunc(pattern.FindAllStringSubmatchIndex(text, maxMarks), func(match []int) bool {
		lead := text[:match[0]]
		return (len(lead)-len(strings.TrimRight(lead, `\`)))%2 == 1
	})
}

var (
	footnoteMark  = regexp.MustCompile(`\[\^[^\[\]\s]+\]`)
	spacedAddress = regexp.MustCompile(`(!?)\[[^\[\]]*\]\(\s*([^()<>"\s]+(?: +(?:[^()<>"\s]|\(\w+\))+)+)(?: +"[^"]*")?\s*\)`)
	addressLike   = regexp.MustCompile(`^(?:#|https?:|\.*/)|\.[A-Za-z]\w+(?:#.*)?$`)
	headingID     = regexp.MustCompile(`\{:? *(?:\.[\w-]+ +)*#[^\s{}]+[^{}]*\}\s*$`)
	foldedCallout = regexp.MustCompile(`^\[![A-Za-z]+\][-+]`)
	directive     = regexp.MustCompile(`(?m)^(?::::+|!!!|\?\?\?\+?) *\{?\.?[a-z]+`)
	templateTag   = regexp.MustCompile(`\{%-? *[a-z]+\b[^{}]*%\}|\{\{[<%] */?[a-z][^{}]*[>%]\}\}|\{\{ *(?:site|page)\.[^{}]*\}\}|\{: *[.#][^{}]*\}`)
)

const foldAdvice = "for words that readers unfold, use a figure of kind exercise"

// strayMarkup looks for Markdown that just misses, and for that of other generators.
func (r *reading) strayMarkup(prose *fault.Source, block ast.Node) {
	find := func(pattern *regexp.Regexp, sign, format string) {
		if strings.Contains(prose.Text, sign) { // which spares most blocks the search
			for _, match := range unescaped(pattern, prose.Text) {
				r.warn(prose.At(match[0]), format, fault.Clip(strings.TrimSpace(prose.Text[match[0]:match[1]]), 60))
			}
		}
	}
	find(footnoteMark, "[^", `there is no footnote %[1]s; add a line that starts “%[1]s: ”, or write \[ for a bracket`)
	find(directive, "", "“%s” is another generator's markup, and is shown as typed; write a callout, as in > [!NOTE]")
	if block.Kind() == ast.KindHeading && headingID.MatchString(prose.Text) {
		find(headingID, "{", "%s is shown as typed, since a heading's anchor is made from its words; remove it, and link to that anchor")
	} else {
		find(templateTag, "{", "%s is another generator's markup, and is shown as typed; remove it, or write it in Markdown")
	}
	if block.Parent().Kind() == ast.KindBlockquote {
		find(foldedCallout, "[!", "a callout cannot fold, so %s is shown as typed; remove the sign after the bracket, or "+foldAdvice)
	}
	for _, match := range unescaped(spacedAddress, prose.Text) {
		if address := prose.Text[match[4]:match[5]]; match[3] > match[2] || addressLike.MatchString(address) {
			r.warn(prose.At(match[4]), "a space ends an address, so this is shown as typed; write %s",
				fault.Clip(strings.ReplaceAll(address, " ", "%20"), 200))
		}
	}
}

// htmlTag takes a word with no value for an attribute only if it is one, so a<b and c>d is not a tag.
var htmlTag = regexp.MustCompile(`(?i)<(/?)([a-z][a-z0-9]*)((?:\s+(?:[a-z][\w:-]*\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)|` +
	`open|controls|hidden|async|defer|checked|disabled|autoplay|loop|muted|allowfullscreen|markdown))*)\s*/?>`)

// htmlAdvice says what to write for each element.
var htmlAdvice = func() map[string]string {
	advice := map[string]string{}
	for elements, mend := range map[string]string{
		"br":                                 `end the line with \ to break it`,
		"details summary":                    foldAdvice,
		"a":                                  "write a link as [words](address)",
		"img picture figure figcaption svg":  "write an image as ![words](file)",
		"b strong mark":                      "write **bold**",
		"i em u cite var":                    "write *italics*",
		"s del strike":                       "write ~~struck out~~",
		"sub sup math":                       "write a formula, as in $n_1$ or $2^p$",
		"code kbd pre tt samp":               "put code between backticks",
		"h1 h2 h3 h4 h5 h6":                  "start a heading with #",
		"ul ol li dl dt dd":                  "start each item of a list with -",
		"table thead tbody tr th td caption": "write a table with | between its cells",
		"blockquote q aside":                 "start a quotation with >",
		"hr":                                 "write --- for a rule",
		"p div span center font small big ins abbr section article header footer nav main html head body meta link script " +
			"noscript style iframe video audio source canvas object embed form input button label select textarea": "remove it",
	} {
		for element := range strings.FieldsSeq(elements) {
			advice[element] = mend
		}
	}
	return advice
}()

// strayHTML warns of each element once: opened holds those whose closing tags need no warning of their own.
func (r *reading) strayHTML(prose *fault.Source, opened map[string]bool) {
	tags := unescaped(htmlTag, prose.Text)
	name := func(tag []int) string { return strings.ToLower(prose.Text[tag[4]:tag[5]]) }
	closing := func(tag []int) bool { return tag[3] > tag[2] }
	closed := map[string]bool{}
	for _, tag := range tags {
		closed[name(tag)] = closed[name(tag)] || closing(tag)
	}
	for _, tag := range tags {
		element := name(tag)
		inequality := tag[1]-tag[0] == len("<b>") && !closed[element] && (element != "p" || tag[0] > 0) // as in a<b>c
		if mend, real := htmlAdvice[element]; real && !inequality && !(closing(tag) && opened[element]) {
			opened[element] = true
			r.warn(prose.At(tag[0]), `HTML such as <%s> is shown as typed; %s, or write \< if you mean the text`, element, mend)
		}
	}
}
