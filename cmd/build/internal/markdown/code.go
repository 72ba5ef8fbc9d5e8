package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// valueShape is game.name, then perhaps @move and .ending. The game's own name may hold dots.
var valueShape = regexp.MustCompile(`^([\pL\pN_][\pL\pM\pN_.-]*?)\.([A-Za-z][\w-]*(?:@[\w-]+)?(?:\.[A-Za-z]+)?(?:@\w+)?)$`)

func splitValue(reference string) (game, name string, ok bool) {
	parts := valueShape.FindStringSubmatch(reference)
	if parts == nil {
		return "", "", false
	}
	return parts[1], parts[2], true
}

// spanValue returns what a code span stands for: a computed value, or its own text as code.
func (p *passage) spanValue(node ast.Node) (Value, error) {
	var code strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		code.Write(child.(*ast.Text).Value(p.bytes))
	}
	text := strings.ReplaceAll(code.String(), "\n", " ")
	if reference, ok := strings.CutPrefix(text, "="); ok {
		if game, name, ok := splitValue(reference); ok {
			return p.Values(game, name)
		}
	}
	return Value{Text: text, HTML: markup("<code>%s</code>", text)}, nil
}

func (p *passage) codeSpan(node ast.Node) template.HTML {
	value, err := p.spanValue(node)
	p.fail(node, err)
	return value.HTML
}

// lines returns a raw block's text.
func (d *Document) lines(node ast.Node) *fault.Source {
	pieces := []fault.Piece{{From: d.place(node).Offset}}
	for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
		pieces = append(pieces, fault.Piece{Text: string(line.Value(d.bytes)), From: line.Start - line.Padding})
	}
	return d.source.Passage(pieces...)
}

// language returns the word after a fence's backticks, or "" for any other node.
func (d *Document) language(node ast.Node) string {
	if fence, ok := node.(*ast.FencedCodeBlock); ok {
		return strings.ToLower(string(fence.Language(d.bytes)))
	}
	return ""
}

func (p *passage) fence(node ast.Node) template.HTML {
	language, body := p.language(node), p.lines(node)
	switch language {
	case "math":
		return p.typeset(node, body, true) + "\n"
	case "source":
		return p.listing(node, body)
	}
	return Highlight(body.Text, language) + "\n"
}

// listing quotes the real source of each symbol that a fence names.
func (p *passage) listing(node ast.Node, body *fault.Source) (out template.HTML) {
	symbols := strings.Fields(body.Text)
	if len(symbols) == 0 {
		p.fail(node, errors.New("this source fence is empty; name a symbol of the engine in it, such as Position.Play"))
	}
	for _, symbol := range symbols {
		code, file, err := p.Hooks.Source(symbol)
		p.fail(node, body.At(strings.Index(body.Text, symbol)).Locate(err))
		out += markup(`<div class="listing"><p class="file">%s</p>%s</div>`+"\n", file, Highlight(code, "go"))
	}
	return out
}
