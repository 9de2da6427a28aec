package main

import (
	"cmp"
	"io"
	"log"
	"os"
	"reflect"
)

func init() {
	generators["name"] = func(string) any {
		return pick("a", "a", "a", "b", "b", "d", "d", "d/a", "d/e", "d/e/f", "a/x", "é", "\xff", "d/", "")
	}
	generators["newName"] = func(string) any { return cmp.Or(generators["name"]("").(string), "c") }
	generators["flag"] = func(string) any {
		return pick(os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_RDWR) | pick(0, os.O_CREATE, os.O_CREATE, os.O_CREATE|os.O_EXCL) |
			pick(0, 0, 0, os.O_APPEND) | pick(0, 0, 0, os.O_TRUNC)
	}
	// The umask and the user, which differ from machine to machine, make no difference to these.
	generators["perm"] = func(string) any { return 0o700 }
	generators["separator"] = func(string) any { return pick('/', '\\') }
	generators["key"] = func(string) any { return pick("GOSLICE_A", "GOSLICE_B", "GOSLICE_A", "", "GOSLICE=") }
	generators["logFlag"] = func(string) any { return pick(0, log.Lmsgprefix) }
}

// recordFiles works in an empty directory, with relative names.
func recordFiles(out io.Writer) {
	home, err := os.Getwd()
	check(err)
	scratch, err := os.MkdirTemp("", "oracle")
	check(err)
	check(os.Chdir(scratch))
	s := &session{out: out}
	steps := []struct {
		name     string
		function any
		kinds    string
	}{
		{"Open", os.Open, "name"}, {"Create", os.Create, "name"}, {"OpenFile", os.OpenFile, "name flag perm"},
		{"OpenFile", os.OpenFile, "name flag perm"}, {"ReadFile", os.ReadFile, "name"},
		{"WriteFile", os.WriteFile, "name prose perm"}, {"Remove", os.Remove, "name"}, {"RemoveAll", os.RemoveAll, "name"},
		{"Rename", os.Rename, "name newName"}, {"Mkdir", os.Mkdir, "name perm"}, {"MkdirAll", os.MkdirAll, "name perm"},
		{"Chmod", os.Chmod, "name perm"}, {"Setenv", os.Setenv, "key short"}, {"Getenv", os.Getenv, "key"},
		{"Stat", os.Stat, "name"}, {"Lstat", os.Lstat, "name"}, {"ReadDir", os.ReadDir, "name"},
		{"Truncate", os.Truncate, "name offset"}, {"IsPathSeparator", os.IsPathSeparator, "separator"},
		{"LookupEnv", os.LookupEnv, "key"}, {"Unsetenv", os.Unsetenv, "key"},
	}
	s.do("os.Open", reflect.ValueOf(os.Open), []any{"x\x00"})
	for range 2500 {
		step := pick(steps...)
		results := s.do("os."+step.name, reflect.ValueOf(step.function), generate(step.kinds))
		if file, ok := results[0].Interface().(*os.File); ok && file != nil {
			if info, _ := file.Stat(); !info.IsDir() {
				s.methods(12, "Read short", "Read text", "Write short", "WriteString short", "ReadAt short offset",
					"WriteAt short offset", "Seek offset whence", "Truncate offset", "Name", "Stat", "ReadFrom steadySource")
			}
			s.methods(1, "Close")
			s.methods(1, "Close", "Read short", "Write short", "Seek offset whence", "Sync", "Truncate offset")
		}
	}
	check(os.Chdir(home))
	check(os.RemoveAll(scratch))
	for range 40 {
		s.function("log.NewLogger", log.New, "sink short logFlag")
		s.methods(5, "Output bit text", "Prefix", "Flags", "SetPrefix short", "SetFlags logFlag", "SetOutput sink")
	}
}
