package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// cacheSetting is the environment variable that stands in for the user's cache folder.
// Anything but an absolute path, such as "off", means that there is none.
const cacheSetting = "EXPLOSIVE_NIM_CACHE"

// openCache lets a build use the formulas and pictures of earlier ones, until done is called.
func openCache() (done func()) {
	usual, _ := os.UserCacheDir() // It is "" if there is none.
	folder := cmp.Or(os.Getenv(cacheSetting), usual)
	if !filepath.IsAbs(folder) {
		return func() {}
	}
	return memo.Open(filepath.Join(folder, "explosive-nim"))
}
