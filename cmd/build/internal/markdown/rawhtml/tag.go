package rawhtml

import (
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

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Tag opens or closes an element that authors may use. Any other stays text.
type Tag struct {
	ast.BaseInline
	html.Token
	Stray   bool // The tag closes nothing, and is left out.
	Outside bool // The tag is written outside its paragraph, so that its element can hold several.

	block ast.Node // The tag stands in this block.
}

func (*Tag) Kind() ast.NodeKind { return KindTag }

// Type is spelt out because the token has a Type too.
func (*Tag) Type() ast.NodeType { return ast.TypeInline }

func (*Tag) Dump([]byte, int) {}

// Closes reports whether this is an end tag.
func (t *Tag) Closes() bool { return t.Token.Type == html.EndTagToken }

// ID returns the id that the author gave the element, or "".
func (t *Tag) ID() string { return norm.NFC.String(safehtml.Get(t.Token, "id")) }

// Address returns where the tag leads, if it does.
func (t *Tag) Address() (address string, ok bool) {
	key := safehtml.AddressKey(t.Data)
	return safehtml.Get(t.Token, key), key != "" && !t.Closes() && (t.Data != "a" || safehtml.Has(t.Token, key))
}

// TagParser returns a parser that finds each [Tag].
func TagParser() parser.InlineParser { return tagParser{parser.NewRawHTMLParser()} }

// tagParser takes tags from goldmark's parser of inline HTML.
type tagParser struct{ parser.InlineParser }

var (
	tagStart  = regexp.MustCompile(`^</?[A-Za-z]`)
	brokenTag = regexp.MustCompile(`^<[a-z]+\pZ+[a-z-]+=["'“]`)
)

func (p tagParser) Parse(parent ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	s := stateOf(pc)
	line, start := reader.PeekLine()
	if !tagStart.Match(line) {
		return nil
	}
	var found *Tag
	if raw, ok := p.InlineParser.Parse(parent, reader, pc).(*ast.RawHTML); ok {
		found = &Tag{Token: safehtml.Read(string(raw.Segments.Value(s.Bytes))), block: parent}
	}
	_, end := reader.Position()
	switch at := s.Source.At(start.Start); {
	case found == nil || !s.meantAsTag(found, start.Start, end.Start):
		if brokenTag.Match(line) {
			s.Warn(at, `this tag cannot be read, so it is shown as typed; `+
				`write each attribute as name="value", after a plain space`)
		}
		return nil
	case hides(found.Token):
		s.Faults.Add(at.Errorf("this would not hide its words here, so they would be published; " +
			"put them in a comment, or in <details> for readers to unfold"))
	case !safehtml.Allows(found.Data):
		if !found.Closes() {
			s.Warn(at, "<%s> is not among the HTML that GitHub shows, so it is shown as typed; "+
				"remove it, or write &lt; for its < if you mean the text", found.Data)
		}
		return nil
	}
	name := safehtml.Get(found.Token, "name") // This is the older way to write an anchor.
	if found.Data == "a" && name != "" && (!safehtml.Has(found.Token, "id") || found.ID() == name) {
		found.Token = safehtml.With(safehtml.Without(found.Token, "name"), "id", name)
	}
	found.SetPos(start.Start)
	s.pair(found)
	return found
}

var hidingAttribute = regexp.MustCompile(`(?is)^hidden=|^class=.*\bhidden\b|^style=.*(?:display\s*:\s*none|visibility\s*:\s*hidden)`)

// hides reports whether a browser would hide what follows a tag. Authors may use none of those means.
func hides(tag html.Token) bool {
	return tag.Type == html.StartTagToken && tag.Data == "template" ||
		slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool { return hidingAttribute.MatchString(a.Key + "=" + a.Val) })
}

// meantAsTag tells a tag from a<b and c>d, from a<b>c and from List<T>.
func (s *state) meantAsTag(t *Tag, from, to int) bool {
	known := func(name string) bool { return len(name) > 1 && atom.Lookup([]byte(name)) != 0 || name == "markdown" }
	allowed := safehtml.Allows(t.Data)
	followsWord := util.IsAlphaNumeric(s.Before(from))
	switch {
	case len(t.Data) > 1 && allowed && !followsWord:
		return true
	case slices.ContainsFunc(t.Attr, func(a html.Attribute) bool { return a.Val == "" && !known(a.Key) }):
		return false
	case t.Token.Type != html.StartTagToken || len(t.Attr) > 0 || known(t.Data):
		return true
	}
	ahead := strings.ToLower(s.Source.Text[to:min(to+syntax.MaxAhead, len(s.Bytes))])
	beforeEnd, _, closed := strings.Cut(ahead, "</"+t.Data+">")
	if closed && !strings.Contains(beforeEnd, "<"+t.Data+">") {
		return true
	}
	startsWord := !followsWord && ahead != "" && util.IsAlphaNumeric(ahead[0])
	return allowed && (startsWord || t.block.Kind() == KindBlock)
}
