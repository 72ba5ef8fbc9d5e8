// Package js runs JavaScript at build time, in Go, so that a build needs neither Node nor a browser.
package js

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"github.com/dop251/goja"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// maxCallDepth stops runaway recursion, in steps rather than seconds.
const maxCallDepth = 1000

// A Script is one file of JavaScript.
type Script struct{ Name, Text string }

// An Error is a script's failure to compile or to run.
type Error struct{ error }

func (e Error) Unwrap() error { return e.error }

// A Program is JavaScript that is compiled on first use. It is safe for concurrent use:
// each call has a machine to itself, and there are at most as many machines as cores.
// Its functions must be pure, since their results are kept on disk when package memo has a folder.
type Program struct {
	scripts []Script
	digest  func() []byte
	compile func() ([]*goja.Program, error)
	idle    chan *goja.Runtime
	permits chan struct{} // one for each machine that may still be started
}

// New returns the program made of the built-in files at paths, followed by the script glue.
func New(glue string, paths ...string) *Program {
	var scripts []Script
	for _, path := range paths {
		text, err := fs.ReadFile(explosivenim.Files, path)
		if err != nil {
			panic(err) // the command was built without it
		}
		scripts = append(scripts, Script{path, string(text)})
	}
	return newProgram(append(scripts, Script{"glue", "'use strict';" + glue}))
}

// Of returns the program made of some scripts. The same scripts give the same program,
// so it can stand for them in the key of a remembered result.
func Of(scripts ...Script) *Program {
	p := empty
	for _, script := range scripts {
		p, _ = extend(extension{p, script}) // it cannot fail
	}
	return p
}

type extension struct {
	program *Program
	script  Script
}

var (
	empty  = newProgram(nil)
	extend = memo.Func(func(e extension) (*Program, error) {
		return newProgram(append(slices.Clip(e.program.scripts), e.script)), nil
	})
)

func newProgram(scripts []Script) *Program {
	cores := runtime.GOMAXPROCS(0)
	p := &Program{scripts: scripts, idle: make(chan *goja.Runtime, cores), permits: make(chan struct{}, cores)}
	for range cores {
		p.permits <- struct{}{}
	}
	p.digest = sync.OnceValue(func() []byte { return identify(scripts) })
	p.compile = sync.OnceValues(func() (compiled []*goja.Program, err error) {
		for _, script := range scripts {
			code, err := goja.Compile(script.Name, script.Text, false)
			if err != nil {
				return nil, err
			}
			compiled = append(compiled, code)
		}
		return compiled, nil
	})
	return p
}

// Prepare starts a machine, for a caller that has an idle core now and will need one soon.
// It does nothing if an earlier run had the same occasion, since that run's results are probably kept.
func (p *Program) Prepare(occasion string) {
	_, _ = p.Call("Boolean", occasion) // any call would do, and the next reports any error
}

// Call calls one of the program's global functions and returns its result as text.
func (p *Program) Call(function string, args ...any) (string, error) {
	return p.CallUntil(context.Background(), function, args...)
}

// CallUntil is like Call for scripts that may never return. It gives up when ctx is done.
func (p *Program) CallUntil(ctx context.Context, function string, args ...any) (string, error) {
	run := func() (string, error) { return p.run(ctx, function, args) }
	if !memo.Keeping() || p.digest() == nil {
		return run()
	}
	return memo.Keep(appendValue(slices.Clone(p.digest()), []any{function, args}), run)
}

func (p *Program) run(ctx context.Context, function string, args []any) (result string, err error) {
	vm, fresh := p.machine()
	stop := context.AfterFunc(ctx, func() { vm.Interrupt(ctx.Err()) })
	if fresh {
		err = p.load(vm)
	}
	loaded := err == nil
	if loaded {
		result, err = call(vm, function, args)
	}
	if stop() && loaded {
		p.idle <- vm
	} else {
		p.permits <- struct{}{}
	}
	if err != nil {
		return "", cmp.Or[error](ctx.Err(), Error{err})
	}
	return result, nil
}

func (p *Program) machine() (vm *goja.Runtime, fresh bool) {
	select {
	case vm := <-p.idle: // rather than pay to start another
		return vm, false
	default:
	}
	select {
	case vm := <-p.idle:
		return vm, false
	case <-p.permits:
		return goja.New(), true
	}
}

func (p *Program) load(vm *goja.Runtime) error {
	vm.SetMaxCallStackSize(maxCallDepth)
	scripts, err := p.compile()
	for i := 0; i < len(scripts) && err == nil; i++ {
		_, err = vm.RunProgram(scripts[i])
	}
	return err
}

func call(vm *goja.Runtime, name string, args []any) (string, error) {
	function, ok := goja.AssertFunction(vm.Get(name))
	if !ok {
		return "", fmt.Errorf("the scripts have no function %s", name)
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = vm.ToValue(arg)
	}
	result, err := function(goja.Undefined(), values...)
	if err != nil {
		return "", err
	}
	return result.String(), nil
}
