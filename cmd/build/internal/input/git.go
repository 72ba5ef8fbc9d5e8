package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
)

// GitIgnores returns the filter for what Git ignores in a site's folder. It is good for one build, on one goroutine.
//
// Git itself is asked, since only it knows all its rules, and which files were added in spite of them.
// It is asked once for each folder at the top, and again wherever another repository may begin.
func GitIgnores(root string) Filter {
	ignored := map[string]bool{}
	learn := func(folder string, parts ...string) error {
		names, err := askGit(filepath.Join(root, folder), parts)
		if folder != "." {
			names = append(names, askOuterGit(filepath.Join(root, folder))...)
		}
		for _, name := range names {
			ignored[norm.NFC.String(path.Join(folder, name))] = true
		}
		return fault.File(cmp.Or(strings.Join(parts, ""), folder)).Locate(err)
	}
	return func(name string, isFolder bool) (bool, error) {
		// The folders at the top may be links to anywhere, as a site may lie wholly in an ignored folder.
		if link := filepath.Join(root, name); path.Dir(name) != "." && isLink(link) {
			if ignores, err := ignoresTarget(link); ignores || err != nil {
				return ignores, fault.File(name).Locate(err)
			}
		}
		if isFolder && startsAfresh(filepath.Join(root, name)) {
			// The repository around a nested one may ignore all of it. That is no verdict on a site's own folders.
			if !ignored[norm.NFC.String(name)] {
				return false, learn(name)
			}
		} else if path.Dir(name) == "." {
			if err := learn(".", name); err != nil {
				return false, err
			}
		}
		return ignored[norm.NFC.String(name)], nil
	}
}

// startsAfresh reports whether a folder is the top of a repository, or a link that may lead into another.
func startsAfresh(folder string) bool { return isLink(folder) || isRepository(folder) }

func isLink(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// ignoresTarget reports whether Git ignores what a link leads to, or a folder on the way there.
func ignoresTarget(link string) (bool, error) {
	link, _ = filepath.Abs(link)
	home, _ := filepath.EvalSymlinks(filepath.Dir(link))
	target, err := filepath.EvalSymlinks(link)
	if err != nil {
		return false, nil // Whoever reads a broken link reports it.
	}
	// Git is asked in the nearest folder that holds them both, or else at the top of the target's repository.
	folder, way := filepath.Dir(target), filepath.Base(target)
	for !isWithin(home, folder) && !isRepository(folder) && folder != filepath.Dir(folder) {
		folder, way = filepath.Dir(folder), filepath.Base(folder)+"/"+way
	}
	firstStep, _, _ := strings.Cut(way, "/")
	names, err := askGit(folder, []string{firstStep})
	return slices.ContainsFunc(names, func(name string) bool { return isWithin(filepath.FromSlash(way), name) }), err
}

func isWithin(name, folder string) bool {
	way, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(way)
}

func isRepository(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, ".git"))
	return err == nil
}

// Repository returns the top of the repository that holds a folder, or "", and whether that is the folder itself.
func Repository(folder string) (top string, isTop bool) {
	folder, _ = filepath.Abs(folder)
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return "", false
	}
	for top = folder; !isRepository(top); top = filepath.Dir(top) {
		if top == filepath.Dir(top) {
			return "", false
		}
	}
	return top, top == folder
}

// askGit lists the ignored files and folders in some parts of a folder, or in all of it.
func askGit(folder string, parts []string) ([]string, error) {
	top, isTop := Repository(folder)
	if top == "" {
		return nil, nil
	}
	arguments := []string{"-C", folder, "ls-files", "-z", "--others", "--ignored", "--directory", "--exclude-standard"}
	if !isTop && exec.Command("git", "-C", folder, "check-ignore", "--quiet", ".").Run() == nil {
		// The whole folder is ignored, as a scratch folder is, so only the rules inside it tell its files apart.
		arguments = []string{"-C", folder, "--work-tree=.", "ls-files", "-z", "--others", "--ignored", "--directory", "--exclude-per-directory=.gitignore"}
	}
	list, err := exec.Command("git", append(arguments, parts...)...).Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		reason, _, _ := strings.Cut(string(failure.Stderr), "\n")
		err = errors.New(reason)
	}
	if err != nil {
		return nil, fmt.Errorf("this is in the repository %s, and Git could not say which files to keep private (%v); "+
			"install Git, or make “git status” work there", top, err)
	}
	return splitNames(list), nil
}

func splitNames(list []byte) []string {
	return strings.FieldsFunc(string(list), func(r rune) bool { return r == 0 })
}

// askOuterGit lists the files that a nested repository has not added, and that the repository around it ignores.
// Git fails if there is no such repository or the folder is a link, and then there are none.
func askOuterGit(folder string) (names []string) {
	prefix := filepath.Base(folder) + "/"
	notAdded, _ := exec.Command("git", "-C", folder, "ls-files", "-z", "--others").Output()
	asked := []string{prefix}
	for _, name := range splitNames(notAdded) {
		asked = append(asked, prefix+name)
	}
	check := exec.Command("git", "-C", filepath.Dir(folder), "check-ignore", "--no-index", "-z", "--stdin")
	check.Stdin = strings.NewReader(strings.Join(asked, "\x00"))
	list, _ := check.Output()
	for _, name := range splitNames(list) {
		if name == prefix {
			return nil // To ignore the whole folder is no verdict on any one file.
		}
		names = append(names, strings.TrimPrefix(name, prefix))
	}
	return names
}
