// Package safehtml knows the HTML that an author may type, which is what GitHub shows. None of it can run a script
// or change a style.
package safehtml

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/html"
)

var (
	// Blocks are the elements that cannot stand in a paragraph.
	Blocks = strings.Fields("blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 " +
		"hr li ol p pre summary table tbody td tfoot th thead tr ul")
	inlines = strings.Fields("a abbr b bdo br cite code del dfn em i img ins kbd mark picture " +
		"q rp rt ruby s samp small source span strike strong sub sup time tt var wbr")

	// ID matches a name that an author may give to a place. It has no colon, which the ids of templates and figures
	// all have.
	ID = regexp.MustCompile(`^[\pL\pN_-][\pL\pM\pN_.-]*$`)
)

// References are the attributes that list ids.
var References = []string{"aria-describedby", "aria-labelledby", "headers"}

// Allows reports whether an element may be used.
func Allows(element string) bool {
	return slices.Contains(Blocks, element) || slices.Contains(inlines, element)
}

// AddressKey returns the attribute with which an element leads to a page or a file, or "".
func AddressKey(element string) string { return addressKeys[element] }

var addressKeys = map[string]string{"a": "href", "img": "src", "source": "srcset"}

var policy = sync.OnceValue(func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowNoAttrs().OnElements(slices.Concat(Blocks, inlines)...)
	p.AllowAttrs(strings.Fields("abbr align alt aria-describedby aria-hidden aria-label aria-labelledby border " +
		"cellpadding cellspacing cite clear colspan datetime dir frame headers height hreflang hspace lang loading " +
		"media noshade nowrap open rel role rowspan rules scope start summary title type valign value width")...).Globally()
	p.AllowAttrs("id").Matching(ID).Globally()
	for element, key := range addressKeys {
		p.AllowAttrs(key).OnElements(element)
	}
	p.AllowRelativeURLs(true)
	p.AllowURLSchemes("http", "https", "mailto")
	p.AllowDataURIImages()
	return p
})

// Clean returns the opening tag of an allowed element, without the attributes that it may not have.
func Clean(tag html.Token) (clean html.Token, dropped []html.Attribute) {
	clean = Read(policy().Sanitize(tag.String()))
	return clean, slices.DeleteFunc(slices.Clone(tag.Attr), func(a html.Attribute) bool { return Has(clean, a.Key) })
}

// Read returns the tag that some text starts with.
func Read(text string) html.Token {
	tokens := html.NewTokenizer(strings.NewReader(text))
	tokens.Next()
	return tokens.Token()
}

// Has reports whether a tag has an attribute.
func Has(tag html.Token, key string) bool { return index(tag, key) >= 0 }

// Get returns an attribute's value, or "".
func Get(tag html.Token, key string) string {
	if i := index(tag, key); i >= 0 {
		return strings.TrimSpace(tag.Attr[i].Val)
	}
	return ""
}

// With returns a copy of a tag that has an attribute.
func With(tag html.Token, key, value string) html.Token {
	tag = Without(tag, key)
	tag.Attr = append(tag.Attr, html.Attribute{Key: key, Val: value})
	return tag
}

// Without returns a copy of a tag that lacks an attribute.
func Without(tag html.Token, key string) html.Token {
	tag.Attr = slices.DeleteFunc(slices.Clone(tag.Attr), func(a html.Attribute) bool { return a.Key == key })
	return tag
}

func index(tag html.Token, key string) int {
	return slices.IndexFunc(tag.Attr, func(a html.Attribute) bool { return a.Key == key })
}
