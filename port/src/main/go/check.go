package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type program struct {
	positions *token.FileSet
	packages  map[string]*unit
}

// A unit is one package with the files that it is checked from.
type unit struct {
	*listing
	bodiless bool
	paths    []string
	files    []*ast.File
	imports  []string
	types    *types.Package
	info     *types.Info
	faults   []string
	checked  sync.Once
}

func (p *program) load(asked request) object {
	listings, err := listPortable(asked)
	if err != nil {
		return object{"error": err.Error()}
	}
	p.positions = token.NewFileSet()
	p.packages = map[string]*unit{}
	var units []*unit
	add := func(listed *listing, names []string) {
		added := &unit{listing: listed, bodiless: asked.isBodiless(listed), paths: listed.inFolder(names)}
		p.packages[listed.ImportPath] = added
		units = append(units, added)
	}
	for _, listed := range listings {
		if !asked.Tests || listed.DepOnly {
			add(listed, listed.GoFiles)
			continue
		}
		add(listed, slices.Concat(listed.GoFiles, listed.TestGoFiles))
		if len(listed.XTestGoFiles) > 0 {
			outside := *listed
			outside.ImportPath += "_test"
			outside.Name += "_test"
			add(&outside, listed.XTestGoFiles)
		}
	}
	inParallel(units, p.parse)
	if cycle := p.findCycle(units); cycle != "" {
		return object{"error": "import cycle through " + cycle + "; if tests cause it, name one package at a time"}
	}
	inParallel(units, p.check)
	described := []object{}
	for _, each := range units {
		described = append(described, p.describe(each))
	}
	return object{"packages": described}
}

func inParallel(units []*unit, work func(*unit)) {
	var running sync.WaitGroup
	for _, each := range units {
		running.Add(1)
		go func() {
			defer running.Done()
			work(each)
		}()
	}
	running.Wait()
}

func (p *program) parse(u *unit) {
	if u.Error != nil {
		u.faults = append(u.faults, strings.TrimPrefix(u.Error.Pos+": "+u.Error.Err, ": "))
	}
	for _, path := range u.paths {
		file, err := parser.ParseFile(p.positions, path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			u.faults = append(u.faults, err.Error())
			continue
		}
		u.files = append(u.files, file)
		for _, spec := range file.Imports {
			written, _ := strconv.Unquote(spec.Path.Value)
			if path := u.resolve(written); p.packages[path] != nil && !slices.Contains(u.imports, path) {
				u.imports = append(u.imports, path)
			}
		}
	}
	slices.Sort(u.imports)
}

func (p *program) findCycle(units []*unit) string {
	finished := map[string]bool{}
	var visit func(path string) string
	visit = func(path string) string {
		if done, started := finished[path]; started {
			if done {
				return ""
			}
			return path
		}
		finished[path] = false
		for _, imported := range p.packages[path].imports {
			if cycle := visit(imported); cycle != "" {
				return cycle
			}
		}
		finished[path] = true
		return ""
	}
	for _, each := range units {
		if cycle := visit(each.ImportPath); cycle != "" {
			return cycle
		}
	}
	return ""
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) {
	return i(path)
}

func (p *program) check(u *unit) {
	u.checked.Do(func() {
		p.checkFiles(u)
		if len(u.faults) > 0 && u.usualFiles != nil && u.DepOnly {
			// The pure-Go variant does not compile. Use the usual files, whose assembly is reported where it is used.
			u.faults, u.files, u.paths = nil, nil, u.inFolder(u.usualFiles)
			p.parse(u)
			p.checkFiles(u)
		}
	})
}

func (l *listing) inFolder(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.Join(l.Dir, name))
	}
	return paths
}

func (p *program) checkFiles(u *unit) {
	u.info = &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		FileVersions: map[*ast.File]string{},
	}
	if u.ImportPath == "unsafe" {
		u.types = types.Unsafe
		return
	}
	config := types.Config{
		GoVersion:        u.languageVersion(),
		IgnoreFuncBodies: u.bodiless,
		Sizes:            types.SizesFor("gc", "amd64"),
		Importer: importer(func(path string) (*types.Package, error) {
			imported := p.packages[u.resolve(path)]
			if imported == nil {
				return nil, errors.New("it was not found")
			}
			p.check(imported)
			return imported.types, nil
		}),
		Error: func(err error) {
			// With bodies skipped, go/types wrongly reports some functions as having none.
			if !u.bodiless {
				u.faults = append(u.faults, err.Error())
			}
		},
	}
	u.types, _ = config.Check(u.ImportPath, p.positions, u.files, u.info)
}

func (p *program) describe(u *unit) object {
	initializers := [][]int{}
	for _, initializer := range u.info.InitOrder {
		file, offset := p.locate(u, initializer.Rhs.Pos())
		initializers = append(initializers, []int{file, offset})
	}
	members := []object{}
	for _, name := range u.types.Scope().Names() {
		members = append(members, object{"name": name, "kind": kindOf(u.types.Scope().Lookup(name))})
	}
	return object{
		"members": members, "path": u.ImportPath, "name": u.Name, "standard": u.Standard, "named": !u.DepOnly, "bodiless": u.bodiless,
		"files": u.paths, "imports": u.imports, "faults": u.faults, "initializers": initializers,
	}
}

// locate gives the number of the package's file that holds a position, and the offset in it.
func (p *program) locate(u *unit, position token.Pos) (file, offset int) {
	for i, each := range u.files {
		if each.FileStart <= position && position <= each.FileEnd {
			return i, int(position - each.FileStart)
		}
	}
	return -1, 0
}
