package markdown

import (
	"errors"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/images"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

var kindTag = ast.NewNodeKind("Tag")

// A tag opens or closes an element that authors may use. Any other stays text.
type tag struct {
	ast.BaseInline
	html.Token
	block   ast.Node // that it stands in
	stray   bool     // it closes nothing
	outside bool     // it stands outside its paragraph, so that its element can hold several
}

func (*tag) Kind() ast.NodeKind { return kindTag }
func (*tag) Type() ast.NodeType { return ast.TypeInline } // or the token's Type would clash with the node's
func (*tag) Dump([]byte, int)   {}

func (t *tag) closes() bool { return t.Token.Type == html.EndTagToken }

// tagParser takes tags from goldmark's parser of inline HTML.
type tagParser struct{ parser.InlineParser }

var (
	tagStart  = regexp.MustCompile(`^</?[A-Za-z]`)
	brokenTag = regexp.MustCompile(`^<[a-z]+\pZ+[a-z-]+=["'“]`)
)

func (t tagParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	r := readingOf(pc)
	line, start := reader.PeekLine()
	if !tagStart.Match(line) {
		return nil
	}
	var found *tag
	if raw, ok := t.InlineParser.Parse(parent, reader, pc).(*ast.RawHTML); ok {
		found = &tag{Token: safehtml.Read(string(raw.Segments.Value(r.tree.Bytes))), block: parent}
	}
	switch _, end := reader.Position(); {
	case found == nil || !r.meantAsTag(found, start.Start, end.Start):
		if brokenTag.Match(line) {
			r.state.Warn(r.tree.Source.At(start.Start), `this tag cannot be read, so it is shown as typed; write each attribute as name="value", after a plain space`)
		}
		return nil
	case !safehtml.Allows(found.Data):
		if !found.closes() {
			r.state.Warn(r.tree.Source.At(start.Start), "<%s> is not among the HTML that GitHub shows, so it is shown as typed; remove it, or write &lt; for its < if you mean the text", found.Data)
		}
		return nil
	}
	if name := safehtml.Get(found.Token, "name"); found.Data == "a" && name != "" && (!safehtml.Has(found.Token, "id") || found.id() == name) {
		found.Token = safehtml.With(safehtml.Without(found.Token, "name"), "id", name) // the older way to write an anchor
	}
	found.SetPos(start.Start)
	r.pair(found)
	return found
}

// meantAsTag tells a tag from a<b and c>d, from a<b>c and from List<T>.
func (r *reading) meantAsTag(t *tag, from, to int) bool {
	known := func(name string) bool { return len(name) > 1 && atom.Lookup([]byte(name)) != 0 || name == "markdown" }
	if len(t.Data) > 1 && safehtml.Allows(t.Data) && !util.IsAlphaNumeric(r.tree.Before(from)) {
		return true
	} else if slices.ContainsFunc(t.Attr, func(a html.Attribute) bool { return a.Val == "" && !known(a.Key) }) {
		return false
	}
	if t.Token.Type != html.StartTagToken || len(t.Attr) > 0 || known(t.Data) {
		return true
	}
	ahead := strings.ToLower(r.tree.Source.Text[to:min(to+syntax.MaxAhead, len(r.tree.Bytes))])
	beforeEnd, _, closed := strings.Cut(ahead, "</"+t.Data+">")
	startsWord := !util.IsAlphaNumeric(r.tree.Before(from)) && ahead != "" && util.IsAlphaNumeric(ahead[0])
	return closed && !strings.Contains(beforeEnd, "<"+t.Data+">") || safehtml.Allows(t.Data) && (startsWord || t.block.Kind() == kindHTMLBlock)
}

func (t *tag) id() string { return norm.NFC.String(safehtml.Get(t.Token, "id")) }

// address returns where the tag leads, if it does.
func (t *tag) address() (address string, ok bool) {
	key := safehtml.AddressKey(t.Data)
	return safehtml.Get(t.Token, key), key != "" && !t.closes() && (t.Data != "a" || safehtml.Has(t.Token, key))
}

func (r *renderer) tag(node ast.Node) template.HTML {
	if t := node.(*tag); !t.stray && !t.outside {
		return r.writeTag(t)
	}
	return ""
}

func (r *renderer) writeTag(t *tag) template.HTML {
	node := ast.Node(t)
	if t.closes() {
		return syntax.HTMLf("</%s>", t.Data)
	}
	token, target := t.Token, Target{}
	if address, ok := t.address(); ok {
		target = r.target(node, address, t.Data != "a")
		token = safehtml.With(token, safehtml.AddressKey(t.Data), target.Address)
	}
	token, warnings := cleanTag(token, r.tree.Place(node))
	r.fail(node, warnings)
	if safehtml.Has(token, "id") {
		token = safehtml.With(token, "id", t.id())
	}
	switch {
	case t.Data == "img":
		token = safehtml.With(token, "alt", safehtml.Get(token, "alt"))
		token = images.Describe(token, target.Address, target.Size)
	case t.Data == "table" || t.Data == "details":
		token = safehtml.With(token, "class", typedClass)
	case t.Data == "pre":
		token = safehtml.With(token, "tabindex", "0")
	case target.Label != nil:
		token = safehtml.With(token, "class", "citation")
	}
	if token.Type = html.StartTagToken; t.Token.Type == html.SelfClosingTagToken && !slices.Contains(empty, t.Data) {
		return syntax.HTMLf("%s</%s>", template.HTML(token.String()), t.Data) // browsers would leave it open
	}
	return template.HTML(token.String())
}

// cleanTag leaves out the attributes that a tag may not have, with a warning for each.
func cleanTag(typed html.Token, at fault.Place) (html.Token, error) {
	clean, dropped := safehtml.Clean(typed)
	var warnings []error
	for _, a := range dropped {
		if a.Key == "id" {
			warnings = append(warnings, at.Warnf("“%s” cannot be an id, so it is left out; %s", fault.Clip(a.Val, 40), anchors.Advice))
		} else if a.Key != safehtml.AddressKey(typed.Data) {
			warnings = append(warnings, at.Warnf("<%s> cannot have %s here, so that is left out; remove it", typed.Data, fault.Clip(a.Key, 40)))
		} else if a.Val != "" { // or there is a fault already
			warnings = append(warnings, at.Warnf("“%s” is left out; an address outside the site starts with https:, http: or mailto:, and has %%20 for a space", fault.Clip(a.Val, 60)))
		}
	}
	return clean, errors.Join(warnings...)
}
