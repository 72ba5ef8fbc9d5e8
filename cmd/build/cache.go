package main

import (
	"os"
	"path/filepath"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// cacheSetting is the environment variable that names the cache's folder, or is "off".
const cacheSetting = "EXPLOSIVE_NIM_CACHE"

// openCache lets a build use the formulas and pictures of earlier ones, until done is called.
func openCache() (done func()) {
	folder := os.Getenv(cacheSetting)
	if home, err := os.UserCacheDir(); folder == "" && err == nil {
		folder = filepath.Join(home, "explosive-nim")
	}
	if folder == "" || folder == "off" {
		return func() {}
	}
	return memo.Open(folder)
}
