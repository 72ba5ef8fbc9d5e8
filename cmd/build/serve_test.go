package main

import (
	"net"
	"strings"
	"testing"
)

func TestATakenPortIsToldWithItsMend(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	err = serveCommand([]string{"-src", "testdata/site", "-addr", taken.Addr().String()})
	if err == nil || !strings.Contains(err.Error(), "pick a free port with -addr 127.0.0.1:0") {
		t.Error(err)
	}
}
