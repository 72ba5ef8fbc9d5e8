package markdown

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/exact"
)

// Title returns the words of the first level-1 heading, and whether nothing comes before it.
// A fault in those words is left for rendering to report.
func (d *Document) Title(values exact.Lookup) (title string, leads bool) {
	headings := descendants[*ast.Heading](d.root)
	i := slices.IndexFunc(headings, func(h *ast.Heading) bool { return h.Level == 1 })
	if i < 0 {
		return "", false
	}
	p := &passage{Page: &Page{Values: values}, Document: d}
	return p.plain(headings[i]), afterComments(headings[i].Parent().FirstChild()) == headings[i]
}

// anchors returns a heading's id, and then any that links from earlier releases may use.
func (p *passage) anchors(heading ast.Node) []string { return []string{p.newID(p.plain(heading))} }

// newID makes a heading's id as GitHub does. It has no colon, which every other id on a page has.
func (page *Page) newID(words string) string {
	slug := cmp.Or(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case unicode.In(r, unicode.L, unicode.M, unicode.N) || r == '-' || r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(words)), "section")
	if page.ids == nil {
		page.ids = map[string]int{}
	}
	id := slug
	for page.ids[id] > 0 {
		id = fmt.Sprintf("%s-%d", slug, page.ids[slug])
		page.ids[slug]++
	}
	page.ids[id] = 1
	return id
}

// plain returns a node's words without markup.
func (p *passage) plain(node ast.Node) string {
	var words strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		switch n := child.(type) {
		case *ast.Text:
			words.WriteString(html.UnescapeString(p.escaped(n)))
			if n.SoftLineBreak() || n.HardLineBreak() {
				words.WriteByte(' ')
			}
		case *ast.CodeSpan:
			value, err := p.spanValue(n)
			p.fail(n, err)
			words.WriteString(value.Text)
		case *math:
			filled, err := fillValues(n.tex, p.Values, texOf)
			p.fail(n, err)
			words.WriteString(filled.Text + n.stop)
		case *ast.AutoLink:
			words.Write(n.Label(p.bytes))
		default:
			words.WriteString(p.plain(n))
		}
	}
	return words.String()
}
