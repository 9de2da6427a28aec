package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/build"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A listing is what go list says of a package.
type listing struct {
	ImportPath, Name, Dir, ForTest             string
	Standard, DepOnly                          bool
	GoFiles, SFiles, TestGoFiles, XTestGoFiles []string
	ImportMap                                  map[string]string
	Module                                     *struct{ GoVersion string }
	Error                                      *struct{ Pos, Err string }

	// The files for amd64, if GoFiles are the portable ones.
	usualFiles []string
}

const listedFields = "ImportPath,Name,Dir,ForTest,Standard,DepOnly,GoFiles,SFiles,TestGoFiles,XTestGoFiles," +
	"ImportMap,Module,Error"

// listPortable lists the packages for amd64, except that those with assembly are taken in their pure-Go variant.
func listPortable(asked request) ([]*listing, error) {
	var all []*listing
	listed := map[string]bool{"C": true}
	for round := asked; len(round.Patterns) > 0; round.Tests = false {
		found, err := list(round)
		if err != nil {
			return nil, err
		}
		further := len(all) > 0
		var imports []string
		for _, each := range found {
			if !listed[each.ImportPath] {
				listed[each.ImportPath] = true
				each.DepOnly = each.DepOnly || further
				all = append(all, each)
				if len(each.SFiles) > 0 && !asked.isBodiless(each) {
					imports = append(imports, each.dropAssembly(asked)...)
				}
			}
		}
		for _, path := range round.Patterns {
			listed[path] = true
		}
		round.Patterns = slices.DeleteFunc(imports, func(path string) bool { return listed[path] })
	}
	return all, nil
}

// dropAssembly selects the pure-Go files by naming an architecture that does not exist, and returns their imports.
func (l *listing) dropAssembly(asked request) []string {
	context := build.Default
	context.GOARCH, context.CgoEnabled, context.BuildTags, context.ToolTags = "portable", false, asked.tags(), nil
	portable, err := context.ImportDir(l.Dir, 0)
	if err != nil {
		return nil
	}
	l.usualFiles = l.GoFiles
	l.GoFiles, l.TestGoFiles, l.XTestGoFiles = portable.GoFiles, portable.TestGoFiles, portable.XTestGoFiles
	var imports []string
	for _, path := range portable.Imports {
		imports = append(imports, l.resolve(path))
	}
	return imports
}

func (r request) tags() []string {
	return append(strings.FieldsFunc(r.Tags, isSeparator), "purego", "math_big_pure_go")
}

func list(asked request) ([]*listing, error) {
	arguments := []string{"list", "-e", "-deps", "-json=" + listedFields, "-tags=" + strings.Join(asked.tags(), ",")}
	if asked.Tests {
		arguments = append(arguments, "-test")
	}
	command := exec.Command("go", append(append(arguments, "--"), asked.Patterns...)...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOARCH=amd64")
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil || len(output) == 0 {
		return nil, errors.New(strings.TrimSpace(complaints.String()))
	}
	var listings, variants []*listing
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		each := &listing{}
		if err := decoder.Decode(each); err != nil {
			return nil, err
		}
		// Tests are added to their package later, so the variants that go list makes for them only tell
		// where the tests' imports lead.
		each.ImportPath = withoutVariant(each.ImportPath)
		generated := strings.HasSuffix(each.ImportPath, ".test") && each.Name == "main"
		if each.ImportPath == each.ForTest+"_test" || each.ImportPath == each.ForTest {
			variants = append(variants, each)
		} else if !generated {
			listings = append(listings, each)
		}
	}
	for _, variant := range variants {
		for _, tested := range listings {
			if tested.ImportPath == variant.ForTest {
				tested.adoptImports(variant)
			}
		}
	}
	return listings, nil
}

func (l *listing) adoptImports(variant *listing) {
	if l.ImportMap == nil {
		l.ImportMap = map[string]string{}
	}
	maps.Copy(l.ImportMap, variant.ImportMap)
}

func isSeparator(r rune) bool {
	return r == ',' || r == ' '
}

func withoutVariant(path string) string {
	plain, _, _ := strings.Cut(path, " [")
	return plain
}

func (l *listing) resolve(written string) string {
	if mapped, found := l.ImportMap[written]; found {
		return withoutVariant(mapped)
	}
	return written
}

func (r request) isBodiless(listed *listing) bool {
	matches := func(name string) bool {
		return listed.ImportPath == name || strings.HasSuffix(name, "/") && strings.HasPrefix(listed.ImportPath, name)
	}
	spared := len(r.OnlyWithBodies) > 0 && listed.Standard && !slices.ContainsFunc(r.OnlyWithBodies, matches)
	return listed.DepOnly && (spared || slices.ContainsFunc(r.Bodiless, matches))
}

// languageVersion is the version whose rules the go command compiles the package by, or "" for the newest.
func (l *listing) languageVersion() string {
	switch {
	case l.Module != nil && l.Module.GoVersion != "":
		return "go" + l.Module.GoVersion
	case l.Module != nil:
		return "go1.16"
	}
	return ""
}
