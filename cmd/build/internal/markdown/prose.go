package markdown

import (
	"bytes"
	"html"
	"html/template"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/width"
)

var players = regexp.MustCompile(`\b(?:Alpha|Beta)\b`)

// text gives the players' names the colours that they have in the figures.
func (p *passage) text(node ast.Node) template.HTML {
	t := node.(*ast.Text)
	block, inHTML := t.Parent().(*htmlBlock)
	if inHTML && block.pre { // where a backslash is only a backslash
		typed := p.source.Text[t.Segment.Start:t.Segment.Stop]
		if t.HardLineBreak() || t.SoftLineBreak() {
			rest, _, _ := strings.Cut(p.source.Text[t.Segment.Stop:], "\n")
			typed += rest + "\n"
		}
		return markup("%s", html.UnescapeString(typed))
	}
	out := p.escaped(t)
	if strings.Contains(out, "Alpha") || strings.Contains(out, "Beta") {
		out = players.ReplaceAllStringFunc(out, func(name string) string {
			return `<span class="` + strings.ToLower(name) + `">` + name + `</span>`
		})
	}
	if t.HardLineBreak() && !inHTML {
		out += "<br>"
	}
	if t.HardLineBreak() || t.SoftLineBreak() && !p.runsOn(t) {
		out += "\n"
	}
	return template.HTML(out)
}

// runsOn reports whether the line that some text ends is broken between characters of Chinese or Japanese, which have no spaces.
func (d *Document) runsOn(t *ast.Text) bool {
	const marks = "*_~["
	_, next, _ := strings.Cut(d.source.Text[t.Segment.Stop:], "\n")
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(d.source.Text[:t.Segment.Stop], marks))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, marks+" \t>"))
	wide := func(r rune) bool {
		kind := width.LookupRune(r).Kind()
		return (kind == width.EastAsianWide || kind == width.EastAsianFullwidth) && !unicode.In(r, unicode.Hangul, unicode.So)
	}
	shared := func(r rune) bool { return strings.ContainsRune("“”‘’—…", r) } // with other scripts
	return wide(last) && (wide(first) || shared(first)) || shared(last) && wide(first)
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
	return p.aroundParagraph(node, markup("<p>%s</p>\n", p.children(node)))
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
