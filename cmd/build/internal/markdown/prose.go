package markdown

import (
	"bytes"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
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
