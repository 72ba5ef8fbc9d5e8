package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/unicode/norm"
)

var players = regexp.MustCompile(`\b(?:Alpha|Beta)\b`)

// text gives the players' names the colours that they have in the figures.
func (p *passage) text(node ast.Node) template.HTML {
	t := node.(*ast.Text)
	out := p.escaped(t)
	if strings.Contains(out, "Alpha") || strings.Contains(out, "Beta") {
		out = players.ReplaceAllStringFunc(out, func(name string) string {
			return `<span class="` + strings.ToLower(name) + `">` + name + `</span>`
		})
	}
	if t.HardLineBreak() {
		out += "<br>"
	}
	if t.HardLineBreak() || t.SoftLineBreak() {
		out += "\n"
	}
	return template.HTML(out)
}

func (p *passage) escaped(t *ast.Text) string {
	var out buffer
	goldhtml.DefaultWriter.Write(&out, t.Value(p.bytes))
	return out.String()
}

// emphasis colours a bold "explosion" or "measure" as the figures do.
func (p *passage) emphasis(node ast.Node) template.HTML {
	inner := p.children(node)
	switch word := strings.ToLower(string(inner)); {
	case node.(*ast.Emphasis).Level == 1:
		return markup("<em>%s</em>", inner)
	case word == "explode" || word == "explodes" || word == "explosion" || word == "explosions":
		return markup(`<strong class="explosion">%s</strong>`, inner)
	case word == "measure":
		return markup(`<strong class="measure">%s</strong>`, inner)
	}
	return markup("<strong>%s</strong>", inner)
}

func (p *passage) paragraph(node ast.Node) template.HTML {
	p.fail(node, p.failedTable(node))
	return markup("<p>%s</p>\n", p.children(node))
}

// textBlock is a paragraph in a tight list.
func (p *passage) textBlock(node ast.Node) template.HTML {
	p.fail(node, p.failedTable(node))
	if node.NextSibling() != nil {
		return p.children(node) + "\n"
	}
	return p.children(node)
}

// strikeParser asks for two tildes, since one usually means "about".
type strikeParser struct{ parser.InlineParser }

func (s strikeParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	if line, _ := reader.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	return s.InlineParser.Parse(parent, reader, pc)
}

func (p *passage) heading(node ast.Node) template.HTML {
	level, words := node.(*ast.Heading).Level, p.plain(node)
	if level == 1 && p.Title == "" {
		before := node.PreviousSibling()
		for before != nil && before.Kind() == kindCommentBlock {
			before = before.PreviousSibling()
		}
		p.Title, p.Titled = words, before == nil && p.passages == 1
	}
	return markup("<h%d id=\"%s\">%s</h%[1]d>\n", level, p.newID(words), p.children(node))
}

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
			words.WriteString(p.fillValues(n, n.tex).Text + n.stop)
		case *ast.AutoLink:
			words.Write(n.Label(p.bytes))
		default:
			words.WriteString(p.plain(n))
		}
	}
	return words.String()
}
