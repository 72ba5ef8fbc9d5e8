package source

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/input"
)

// These are the paths that every site has, or may have.
const (
	HomePath     = "index.html"
	GalleryPath  = "games/index.html"
	OfflinePath  = "offline.html" // This is the one-file copy.
	NotFoundPath = "404.html"
	SitemapPath  = "sitemap.xml"
)

// An inventory says what each file of a source will become, going by its name alone.
type inventory struct {
	gameFiles, chapters, copies []listedFile
	leftOut                     []string // These are left out for their names. Each has the reason after it.
	Names
}

// A listedFile is a source file and its path in the site.
type listedFile struct {
	file string // It is "" for a page that the build adds.
	path string
}

// takeInventory sorts the content, which shares the site with some static files.
func takeInventory(files, static []string, listed Patterns) (*inventory, error) {
	inv := &inventory{Names: newNames()}
	errs := []error{inv.reserve("the offline copy", OfflinePath), inv.reserve("the page for missing addresses", NotFoundPath)}
	for _, name := range static {
		errs = append(errs, inv.reserve("static/"+name, "static/"+name))
	}
	for _, file := range files {
		switch inside := inContent(file); {
		case isSettings(file) || inside == "go.mod": // A go.mod keeps the content out of the generator's module.
		case listed.exclude(inside):
			inv.skipped[inside] = "site.yaml excepts it from publish; take that out"
		case underscored(inside) && (isPage(inside) || !listed.match(inside)):
			inv.skipped[inside] = "its name or its folder's starts with _; rename it"
			if !isPage(inside) {
				inv.skipped[inside] += ", list it under publish in site.yaml"
			}
			inv.leftOut = append(inv.leftOut, underscoredPart.FindString(file)+" (it starts with _, so rename it)")
		case isPage(inside) && isDuplicate(file, files):
			inv.skipped[inside] = "it is named like a copy of another page; rename it"
			inv.leftOut = append(inv.leftOut, file+" (named like a copy, so rename it)")
		default:
			errs = append(errs, checkPortable(file), inv.add(file))
		}
	}
	isGallery := func(l listedFile) bool { return l.path == GalleryPath }
	if len(inv.gameFiles) > 0 && !slices.ContainsFunc(inv.chapters, isGallery) {
		errs = append(errs, inv.addPage(&inv.chapters, listedFile{path: GalleryPath}, "the gallery of games"))
	}
	if inv.targets[HomePath] == "" {
		errs = append(errs, inv.addPage(&inv.chapters, listedFile{path: HomePath}, "the home page"),
			fault.File("content/index.md").Warnf("there is no such file, so the home page only lists the other pages"))
	}
	return inv, errors.Join(append(errs, inv.checkFolders())...)
}

// underscoredPart matches a path as far as its first name that starts with _.
var underscoredPart = regexp.MustCompile(`^.*?/_[^/]*`)

// inContent returns a file's path from content. macOS may split é in two, and Git there joins it.
func inContent(file string) string { return norm.NFC.String(strings.TrimPrefix(file, "content/")) }

func isChapter(inside string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(path.Ext(inside)))
}

func inGames(inside string) bool { return strings.HasPrefix(strings.ToLower(inside), "games/") }
func isPage(inside string) bool  { return isChapter(inside) || inGames(inside) && input.IsYAML(inside) }

// copyMark is what file managers and sync tools add to the name of a second version.
var copyMark = regexp.MustCompile(`(?i)(?: ?[(\[](?:\d+|[^()]*\b(?:copy|conflict)[^()]*)[)\]]|(?: -)? copy(?: \d+| \(\d+\))?|` +
	`[._](?:conflict\d*|old|orig|bak|(?:backup|base|local|remote)[._]\d+)|-(?:DESKTOP|LAPTOP|.*\b(?:MacBook|iMac))[\w -]*)(\.\w+)$|(/)Copy of `)

// isDuplicate reports whether a file is named as a second version of another that is beside it.
func isDuplicate(file string, files []string) bool {
	original := copyMark.ReplaceAllString(file, "$1$2")
	return original != file && slices.Contains(files, original)
}

// add decides what a file of content becomes.
func (inv *inventory) add(file string) (err error) {
	inside := inContent(file)
	target := inside
	if inGames(inside) {
		target = "games/" + inside[len("games/"):]
	}
	stem := strings.TrimSuffix(target, path.Ext(target))
	if strings.EqualFold(path.Base(stem), "index") {
		stem = path.Join(path.Dir(stem), "index")
	}
	switch {
	case isChapter(inside):
		target = stem + ".html"
		err = inv.addPage(&inv.chapters, listedFile{file, target}, file)
	case isPage(inside):
		target = stem + ".html"
		err = inv.addPage(&inv.gameFiles, listedFile{file, target}, file)
	default:
		inv.copies = append(inv.copies, listedFile{file, target})
		err = inv.reserve(file, target)
	}
	inv.targets[inside] = target
	return err
}

func (inv *inventory) addPage(pages *[]listedFile, page listedFile, owner string) error {
	if err := inv.reserve(owner, page.path); err != nil {
		return err
	}
	*pages = append(*pages, page)
	return nil
}
