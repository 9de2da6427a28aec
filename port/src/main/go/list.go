package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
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
}

const listedFields = "ImportPath,Name,Dir,ForTest,Standard,DepOnly,GoFiles,SFiles,TestGoFiles,XTestGoFiles," +
	"ImportMap,Module,Error"

// listPortable lists the packages for amd64, except that those with assembly are taken as they are built for a
// processor that hardly anyone writes assembly for.
func listPortable(asked request) ([]*listing, error) {
	usual, err := list(asked, "GOARCH=amd64")
	if err != nil {
		return nil, err
	}
	places := map[string]int{}
	for i, each := range usual {
		places[each.ImportPath] = i
	}
	portable, err := list(asked, "GOOS=linux", "GOARCH=mips64le")
	if err != nil {
		return nil, err
	}
	for _, each := range portable {
		if i, listed := places[each.ImportPath]; !listed {
			usual = append(usual, each)
		} else if len(usual[i].SFiles) > 0 && each.Error == nil && !asked.isBodiless(each) {
			usual[i] = each
		}
	}
	return usual, nil
}

func list(asked request, environment ...string) ([]*listing, error) {
	tags := strings.Join(append(strings.FieldsFunc(asked.Tags, isSeparator), "purego", "math_big_pure_go"), ",")
	arguments := []string{"list", "-e", "-deps", "-json=" + listedFields, "-tags=" + tags}
	if asked.Tests {
		arguments = append(arguments, "-test")
	}
	command := exec.Command("go", append(append(arguments, "--"), asked.Patterns...)...)
	command.Env = append(append(os.Environ(), "CGO_ENABLED=0"), environment...)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil || len(output) == 0 {
		return nil, errors.New(strings.TrimSpace(complaints.String()))
	}
	var listings []*listing
	seen := map[string]bool{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		each := &listing{}
		if err := decoder.Decode(each); err != nil {
			return nil, err
		}
		// Tests are added to their package later, so the variants that go list makes for them are not needed.
		each.ImportPath = withoutVariant(each.ImportPath)
		generated := strings.HasSuffix(each.ImportPath, ".test") || each.ImportPath == each.ForTest+"_test"
		if !generated && !seen[each.ImportPath] {
			seen[each.ImportPath] = true
			listings = append(listings, each)
		}
	}
	return listings, nil
}

func isSeparator(r rune) bool {
	return r == ',' || r == ' '
}

func withoutVariant(path string) string {
	plain, _, _ := strings.Cut(path, " [")
	return plain
}

func (r request) isBodiless(listed *listing) bool {
	for _, name := range r.Bodiless {
		if listed.ImportPath == name || strings.HasSuffix(name, "/") && strings.HasPrefix(listed.ImportPath, name) {
			return listed.Standard
		}
	}
	return false
}

// languageVersion is the version whose rules the go command compiles the package by, or "" for the newest.
func (l *listing) languageVersion() string {
	switch {
	case l.Module != nil && l.Module.GoVersion != "":
		return "go" + l.Module.GoVersion
	case l.Module != nil:
		return "go1.16"
	case !l.Standard && os.Getenv("GO111MODULE") == "off":
		return "go1.21"
	}
	return ""
}
