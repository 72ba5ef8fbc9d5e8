package rawhtml

import (
	"errors"
	"html/template"
	"slices"

	"golang.org/x/net/html"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/anchors"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/images"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/safehtml"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/markdown/syntax"
)

// A Target is where a tag's [Tag.Address] turned out to lead.
type Target struct {
	Address  string
	Size     images.Size // Size is set for an image.
	Numbered bool        // The target has a number, so a link to it is a citation.
}

// HTML writes the tag, which stands at a place. The error holds a warning for each attribute that is left out.
func (t *Tag) HTML(target Target, at fault.Place) (template.HTML, error) {
	if t.Closes() {
		return syntax.HTMLf("</%s>", t.Data), nil
	}
	token := t.Token
	if _, ok := t.Address(); ok {
		token = safehtml.With(token, safehtml.AddressKey(t.Data), target.Address)
	}
	token, warnings := cleanTag(token, at)
	if safehtml.Has(token, "id") {
		token = safehtml.With(token, "id", t.ID())
	}
	switch {
	case t.Data == "img":
		token = safehtml.With(token, "alt", safehtml.Get(token, "alt"))
		token = images.Describe(token, target.Address, target.Size)
	case t.Data == "table" || t.Data == "details":
		token = safehtml.With(token, "class", typedClass)
	case t.Data == "pre":
		token = safehtml.With(token, "tabindex", "0")
	case target.Numbered:
		token = safehtml.With(token, "class", "citation")
	}
	token.Type = html.StartTagToken
	out := template.HTML(token.String())
	if t.Token.Type == html.SelfClosingTagToken && !slices.Contains(empty, t.Data) {
		out += syntax.HTMLf("</%s>", t.Data) // Browsers would leave the element open.
	}
	return out, warnings
}

// cleanTag leaves out the attributes that a tag may not have, with a warning for each.
func cleanTag(typed html.Token, at fault.Place) (html.Token, error) {
	clean, dropped := safehtml.Clean(typed)
	var warnings []error
	for _, a := range dropped {
		if a.Key == "id" {
			warnings = append(warnings, at.Warnf("“%s” cannot be an id, so it is left out; %s",
				fault.Clip(a.Val, 40), anchors.Advice))
		} else if a.Key != safehtml.AddressKey(typed.Data) {
			warnings = append(warnings, at.Warnf("<%s> cannot have %s here, so that is left out; remove it",
				typed.Data, fault.Clip(a.Key, 40)))
		} else if a.Val != "" { // An empty address has a fault already.
			warnings = append(warnings, at.Warnf("“%s” is left out; "+
				"an address outside the site starts with https:, http: or mailto:, and has %%20 for a space",
				fault.Clip(a.Val, 60)))
		}
	}
	return clean, errors.Join(warnings...)
}
