// Package js runs JavaScript at build time, in Go, so that a build needs neither Node nor a browser.
package js

import (
	"fmt"
	"io/fs"
	"runtime"
	"sync"

	"github.com/dop251/goja"

	explosivenim "github.com/explosive-nim/explosive-nim"
)

// maxCallDepth stops runaway recursion, in steps rather than seconds.
const maxCallDepth = 1000

// A Program is JavaScript that is compiled on first use. It is safe for concurrent use:
// each call has a machine to itself, and there are at most as many machines as cores.
type Program struct {
	compile func() ([]*goja.Program, error)
	idle    chan *goja.Runtime
	permits chan struct{} // one for each machine that may still be started
}

// New returns the program made of the built-in files at paths, followed by the script glue.
func New(glue string, paths ...string) *Program {
	cores := runtime.GOMAXPROCS(0)
	p := &Program{idle: make(chan *goja.Runtime, cores), permits: make(chan struct{}, cores)}
	for range cores {
		p.permits <- struct{}{}
	}
	p.compile = sync.OnceValues(func() ([]*goja.Program, error) {
		var scripts []*goja.Program
		for _, path := range paths {
			text, err := fs.ReadFile(explosivenim.Files, path)
			if err != nil {
				return nil, err
			}
			script, err := goja.Compile(path, string(text), false)
			if err != nil {
				return nil, err
			}
			scripts = append(scripts, script)
		}
		script, err := goja.Compile("glue", glue, true)
		return append(scripts, script), err
	})
	return p
}

// Call calls one of the program's global functions and returns its result as text.
func (p *Program) Call(function string, args ...any) (string, error) {
	vm, err := p.machine()
	if err != nil {
		return "", err
	}
	defer func() { p.idle <- vm }()
	call, ok := goja.AssertFunction(vm.Get(function))
	if !ok {
		return "", fmt.Errorf("the built-in scripts have no function %s", function)
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = vm.ToValue(arg)
	}
	result, err := call(goja.Undefined(), values...)
	if err != nil {
		return "", err
	}
	return result.String(), nil
}

func (p *Program) machine() (*goja.Runtime, error) {
	select {
	case vm := <-p.idle: // rather than pay to start another
		return vm, nil
	default:
	}
	select {
	case vm := <-p.idle:
		return vm, nil
	case <-p.permits:
		vm, err := p.start()
		if err != nil {
			p.permits <- struct{}{}
		}
		return vm, err
	}
}

func (p *Program) start() (*goja.Runtime, error) {
	scripts, err := p.compile()
	if err != nil {
		return nil, err
	}
	vm := goja.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	for _, script := range scripts {
		if _, err := vm.RunProgram(script); err != nil {
			return nil, err
		}
	}
	return vm, nil
}
