package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

func versionCommand(args []string) error {
	if err := parse(newFlags("version"), args, ""); err != nil {
		return err
	}
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(info.Main.Version, version)
	}
	fmt.Println("explosive-nim build", version, runtime.Version())
	return nil
}
