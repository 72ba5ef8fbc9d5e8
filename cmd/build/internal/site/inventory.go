package site

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// Paths that every site has, or may have.
const (
	homePath     = "index.html"
	galleryPath  = "games/index.html"
	offlinePath  = "offline.html"
	notFoundPath = "404.html"
	sitemapPath  = "sitemap.xml"
)

// An inventory is what a source holds, and what each file will become.
type inventory struct {
	gamePages, chapters []*page
	pageAt              map[string]*page
	copies              map[string][]byte // content that is published as it is, by its path in the site
	static              map[string][]byte // by path under static
	settingsFile        string

	targets map[string]string // from each name that a link may use to a path in the site
	owners  map[string]owner  // by folded path in the site
	errs    []error
}

func takeInventory(source fs.FS) (*inventory, error) {
	inv := &inventory{
		pageAt: map[string]*page{}, copies: map[string][]byte{}, static: map[string][]byte{},
		targets: map[string]string{}, owners: map[string]owner{},
	}
	inv.claim("the offline copy", offlinePath)
	inv.claim("the page for missing addresses", notFoundPath)
	for _, folder := range []fs.FS{explosivenim.Files, source} {
		inv.walk(folder, "static", func(name string) {
			inv.static[norm.NFC.String(strings.TrimPrefix(name, "static/"))] = inv.read(folder, name)
		})
	}
	delete(inv.static, "third_party/katex/katex.min.js") // formulas are typeset already
	for _, name := range slices.Sorted(maps.Keys(inv.static)) {
		inv.claim("static/"+name, "static/"+name)
	}
	inv.walk(source, "content", func(name string) { inv.add(source, name) })
	if p := inv.pageAt[galleryPath]; len(inv.gamePages) > 0 && (p == nil || p.game) {
		inv.addPage(&page{Path: galleryPath}, "the gallery of games")
	}
	if inv.pageAt[homePath] == nil && inv.copies[homePath] == nil {
		inv.addPage(&page{Path: homePath}, "the home page")
		inv.errs = append(inv.errs, fault.File("content/index.md").Warnf("there is no such file, so the home page only lists the other pages"))
	}
	if _, err := fs.Stat(source, "site.yaml"); err == nil && inv.settingsFile == "" {
		inv.errs = append(inv.errs, fault.File("site.yaml").Warnf("this is not read here; move it into content"))
	}
	inv.checkFolders()
	return inv, errors.Join(inv.errs...)
}

var looksLikeGame = regexp.MustCompile(`(?im)^piles:`)

// add decides what a file of content becomes.
func (inv *inventory) add(source fs.FS, name string) {
	inside := norm.NFC.String(strings.TrimPrefix(name, "content/")) // macOS may split é in two, and Git there joins it
	target := inside
	first, rest, nested := strings.Cut(inside, "/")
	inGames := nested && strings.EqualFold(first, "games")
	if inGames {
		target = "games/" + rest
	}
	ending := strings.ToLower(path.Ext(target))
	stem := target[:len(target)-len(path.Ext(target))]
	if strings.EqualFold(path.Base(stem), "index") {
		stem = path.Join(path.Dir(stem), "index")
	}
	isYAML := ending == ".yaml" || ending == ".yml"
	switch {
	case ending == ".md" || ending == ".markdown":
		target = stem + ".html"
		inv.addPage(&page{Path: target, source: name}, name)
	case isYAML && inGames:
		target = stem + ".html"
		inv.addPage(&page{Path: target, source: name, game: true}, name)
	case isYAML && strings.EqualFold(stem, "site"):
		if inv.settingsFile != "" {
			inv.errs = append(inv.errs, fault.File(name).Errorf("%s holds the site's settings too; keep one of them", inv.settingsFile))
		}
		inv.settingsFile = name
		return
	default:
		inv.claim(name, target)
		inv.copies[target] = inv.read(source, name)
		if data := inv.copies[target]; looksLikeGame.Match(data[:min(len(data), 2000)]) {
			inv.errs = append(inv.errs, fault.File(name).Warnf("this looks like a game, but is only copied; a game is content/games/NAME.yaml"))
		} else if strings.HasSuffix(strings.ToLower(name), ".md.txt") {
			inv.errs = append(inv.errs, fault.File(name).Warnf("this looks like a page, but is only copied; remove .txt from its name"))
		}
	}
	inv.targets[inside] = target
}

func (inv *inventory) addPage(p *page, source string) {
	if !inv.claim(source, p.Path) {
		return
	}
	if inv.pageAt[p.Path] = p; p.game {
		inv.gamePages = append(inv.gamePages, p)
	} else {
		inv.chapters = append(inv.chapters, p)
	}
}

// pages lists the games' pages first, since a plot is a build's longest job.
func (inv *inventory) pages() []*page { return slices.Concat(inv.gamePages, inv.chapters) }
