package site

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// Paths that every site has, or may have.
const (
	homePath     = "index.html"
	galleryPath  = "games/index.html"
	offlinePath  = "offline.html"
	notFoundPath = "404.html"
	sitemapPath  = "sitemap.xml"
)

// An inventory says what each file of a source will become, going by its name alone.
type inventory struct {
	gameFiles, chapters, copies []listing
	settingsFile                string
	names
}

// A listing is a source file and its path in the site.
type listing struct {
	file string // "" for a page that the build adds
	path string
}

// takeInventory lists the content, which shares the site with some static files.
func takeInventory(folder fs.FS, static []string) (*inventory, error) {
	inv := &inventory{names: newNames()}
	errs := []error{inv.claim("the offline copy", offlinePath), inv.claim("the page for missing addresses", notFoundPath)}
	for _, name := range static {
		errs = append(errs, inv.claim("static/"+name, "static/"+name))
	}
	files, err := input.List(folder, "content")
	errs = append(errs, err)
	for _, file := range files {
		errs = append(errs, checkPortable(file), inv.add(file))
	}
	isGallery := func(l listing) bool { return l.path == galleryPath }
	if len(inv.gameFiles) > 0 && !slices.ContainsFunc(inv.chapters, isGallery) {
		errs = append(errs, inv.addPage(&inv.chapters, listing{path: galleryPath}, "the gallery of games"))
	}
	if inv.targets[homePath] == "" {
		errs = append(errs, inv.addPage(&inv.chapters, listing{path: homePath}, "the home page"),
			fault.File("content/index.md").Warnf("there is no such file, so the home page only lists the other pages"))
	}
	if _, err := fs.Stat(folder, "site.yaml"); err == nil && inv.settingsFile == "" {
		errs = append(errs, fault.File("site.yaml").Warnf("this is not read here; move it into content"))
	}
	return inv, errors.Join(append(errs, inv.checkFolders())...)
}

// add decides what a file of content becomes.
func (inv *inventory) add(file string) (err error) {
	inside := norm.NFC.String(strings.TrimPrefix(file, "content/")) // macOS may split é in two, and Git there joins it
	target := inside
	first, rest, nested := strings.Cut(inside, "/")
	inGames := nested && strings.EqualFold(first, "games")
	if inGames {
		target = "games/" + rest
	}
	ending := strings.ToLower(path.Ext(target))
	stem := strings.TrimSuffix(target, path.Ext(target))
	if strings.EqualFold(path.Base(stem), "index") {
		stem = path.Join(path.Dir(stem), "index")
	}
	isYAML := input.IsYAML(target)
	switch {
	case ending == ".md" || ending == ".markdown":
		target = stem + ".html"
		err = inv.addPage(&inv.chapters, listing{file, target}, file)
	case isYAML && inGames:
		target = stem + ".html"
		err = inv.addPage(&inv.gameFiles, listing{file, target}, file)
	case isYAML && strings.EqualFold(stem, "site"):
		if inv.settingsFile != "" {
			err = fault.File(file).Errorf("%s holds the site's settings too; keep one of them", inv.settingsFile)
		}
		inv.settingsFile = file
		return err
	default:
		inv.copies = append(inv.copies, listing{file, target})
		err = inv.claim(file, target)
	}
	inv.targets[inside] = target
	return err
}

func (inv *inventory) addPage(pages *[]listing, page listing, owner string) error {
	if err := inv.claim(owner, page.path); err != nil {
		return err
	}
	*pages = append(*pages, page)
	return nil
}
