// Package js runs JavaScript at build time, in Go, so that a build needs neither Node nor a browser.
package js

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/dop251/goja"

	explosivenim "github.com/explosive-nim/explosive-nim"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/bundle"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/fault"
	"github.com/explosive-nim/explosive-nim/cmd/build/internal/memo"
)

// maxCallDepth stops runaway recursion, in steps rather than seconds.
const maxCallDepth = 1000

// A Program is JavaScript that is compiled on first use. It is safe for concurrent use:
// each call has a machine to itself, and there are at most as many machines as cores.
// Its functions must be pure, since their results are kept on disk when package memo has a folder.
type Program struct {
	files   *bundle.Files
	key     string // It tells the program from others in the cache.
	compile func() ([]*goja.Program, error)
	idle    chan *goja.Runtime
	permits chan struct{} // It holds one for each machine that may still be started.
}

// exports is the variable that holds what a program's module exports.
const exports = "moduleExports"

// withoutGetters makes the exports plain values. An interrupt that met one of esbuild's getters would be a panic.
const withoutGetters = exports + " = {..." + exports + "}"

// New returns the program made of a module, which may import the built-in static files, after some classic libraries.
func New(module string, libraries ...string) *Program {
	return Of(bundle.BuiltIn, module, libraries...)
}

// Of is like New for a module that imports an author's files, where there are any.
func Of(files *bundle.Files, module string, libraries ...string) *Program {
	cores := runtime.GOMAXPROCS(0)
	p := &Program{files: files, idle: make(chan *goja.Runtime, cores), permits: make(chan struct{}, cores)}
	for range cores {
		p.permits <- struct{}{}
	}
	p.key = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", libraries, module, files.Digest)))
	p.compile = sync.OnceValues(func() (compiled []*goja.Program, err error) {
		bundled, err := files.ForBuild(module, exports)
		if err != nil {
			return nil, err
		}
		var scripts []string
		for _, library := range libraries {
			text, _ := explosivenim.Files.ReadFile(library) // The command is built with it.
			scripts = append(scripts, string(text))
		}
		for _, script := range append(scripts, bundled, withoutGetters) {
			code, err := goja.Compile("script", script, false)
			if err != nil {
				return nil, err
			}
			compiled = append(compiled, code)
		}
		return compiled, nil
	})
	return p
}

// A Host is an argument that is costly to make or to spell out, such as a whole game.
type Host interface {
	// Identity stands for it in the cache, so two that differ must not share one.
	Identity() string
	// Value is what the script gets. It may hold Go functions.
	Value() any
}

// Prepare loads the program before its first call. That is wasted if every result is on disk already,
// which is likely if an earlier build had the same inputs, so then it does nothing.
func (p *Program) Prepare(inputs string) {
	_, _ = p.Call("", inputs) // The next call reports any error.
}

// Call calls a function that the program's module exports, and returns its result as text.
// Each argument is a string, an int, a bool or a [Host].
func (p *Program) Call(function string, args ...any) (string, error) {
	return p.CallUntil(context.Background(), function, args...)
}

// CallUntil is like Call for scripts that may never return. It gives up when ctx is done.
func (p *Program) CallUntil(ctx context.Context, function string, args ...any) (string, error) {
	key := p.key + function
	for _, arg := range args {
		switch arg := arg.(type) {
		case string, int, bool:
			key += fmt.Sprintf(" %#v", arg)
		default:
			key += fmt.Sprintf(" %T(%q)", arg, arg.(Host).Identity())
		}
	}
	return memo.Keep(key, func() (string, error) { return p.run(ctx, function, args) })
}

func (p *Program) run(ctx context.Context, function string, args []any) (result string, err error) {
	vm, fresh := p.machine()
	reusable := false
	defer func() { // Even a panic must give the machine's place back.
		if reusable {
			p.idle <- vm
		} else {
			p.permits <- struct{}{}
		}
	}()
	stop := context.AfterFunc(ctx, func() { vm.Interrupt(ctx.Err()) })
	if fresh {
		err = p.load(vm)
	}
	loaded := err == nil
	if loaded && function != "" {
		result, err = call(vm, function, args)
	}
	reusable = stop() && loaded
	if err != nil {
		return "", cmp.Or(ctx.Err(), p.blame(err))
	}
	return result, nil
}

// blame places a failure in an author's script, if there is one.
func (p *Program) blame(err error) error {
	stack, problem := "", err.Error()
	if thrown, ok := errors.AsType[*goja.Exception](err); ok && thrown.Value() != nil {
		stack, problem = thrown.String(), thrown.Value().String()
	} else if _, placed := errors.AsType[*fault.Fault](err); placed {
		return err
	}
	if at, found := p.files.Blame(stack); found {
		return at.Errorf("this failed while the build drew a still picture (%s); it must work with no document or window", problem)
	}
	return err
}

func (p *Program) machine() (vm *goja.Runtime, fresh bool) {
	select {
	case vm := <-p.idle: // An idle machine is cheaper than a new one.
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
	function, ok := goja.AssertFunction(vm.Get(exports).ToObject(vm).Get(name))
	if !ok {
		return "", fmt.Errorf("the scripts have no function %s", name)
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		if host, ok := arg.(Host); ok {
			arg = host.Value()
		}
		values[i] = vm.ToValue(arg)
	}
	result, err := function(goja.Undefined(), values...)
	if err != nil {
		return "", err
	}
	return result.String(), nil
}
