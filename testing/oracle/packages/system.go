package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"regexp"
	"strings"
	"time"
)

func pipes() {
	r, w := io.Pipe()
	written := make(chan string)
	go func() {
		for _, text := range []string{"hello", "", "cut short"} {
			written <- fmt.Sprint(w.Write([]byte(text)))
		}
	}()
	p := make([]byte, 3)
	for _, reads := range []int{2, 1} {
		for range reads {
			n, err := r.Read(p)
			say(n, err, p)
		}
		say(<-written)
	}
	say(r.Read(p))
	say(r.CloseWithError(errors.New("enough")))
	say(<-written)

	// Every order of two ways to close.
	for order := range 16 {
		r, w := io.Pipe()
		closers := []func() error{r.Close, w.Close,
			func() error { return r.CloseWithError(errors.New("reader")) },
			func() error { return w.CloseWithError(errors.New("writer")) }}
		for _, way := range []int{order / 4, order % 4} {
			say(closers[way]())
			say(r.Read(p))
			say(w.Write(p))
		}
	}

	source, sink, err := os.Pipe()
	say(source.Name(), sink.Name(), err)
	say(sink.WriteString("é"))
	say(sink.Close())
	var all bytes.Buffer
	say(source.WriteTo(&all))
	say(all.String(), source.Close())
}

func printing() {
	var first, second bytes.Buffer
	say(fmt.Fprint(&first, 1, 2, "é"))
	say(fmt.Fprintf(&first, "%03d", 7))
	say(fmt.Fprintln(&first, "a", 1))
	w := bufio.NewWriter(&first)
	say(fmt.Fprintf(w, "%q", "é"))
	say(fmt.Fprintln(w, 2.5, true))
	say(w.WriteString("é"))
	say(bufio.NewReadWriter(nil, w).WriteString("語"))
	say(strings.NewReplacer("a", "é", "bb", "").WriteString(w, "abbba"))
	say(w.Available(), w.Flush())
	say(first.WriteTo(&second))
	say(first.Len(), second.String())
	text := strings.NewReader("abcdef")
	inner, off, n := io.NewSectionReader(text, 2, 3).Outer()
	say(inner == text, off, n)
}

func scanning() {
	r, w, err := os.Pipe()
	check(err)
	os.Stdin = r
	must(w.WriteString("1\n2 3 4\nx=5\n"))
	check(w.Close())
	var a, b int
	report := func(n int, err error) { say(n, err, a, b) }
	report(fmt.Scan(&a, &b))
	report(fmt.Scanln(&a, &b))
	report(fmt.Scanf("x=%d\n", &a))
	report(fmt.Scan(&a))
}

var digits = regexp.MustCompile(`\d`)

func logging() {
	var lines bytes.Buffer
	say(log.Flags(), log.Prefix(), log.Writer() == os.Stderr, log.Default().Writer() == os.Stderr)
	log.SetOutput(&lines)
	log.SetPrefix("p ")
	for clock := range 8 {
		for _, other := range []int{0, log.Lmsgprefix} {
			log.SetFlags(clock | other)
			say(log.Output(1, "m"), log.Flags(), log.Prefix(), digits.ReplaceAllString(lines.String(), "0"))
			lines.Reset()
		}
	}
	log.SetOutput(os.Stderr)

	time.Local = time.FixedZone("HERE", 19800)
	for _, zone := range []int{0, log.LUTC} {
		log.New(&lines, "", log.LstdFlags|log.Lmicroseconds|zone).Print()
		say(time.Until(must(time.Parse("2006/01/02 15:04:05 \n", lines.String()))).Round(30 * time.Minute))
		lines.Reset()
	}
}

func environment() {
	say(os.Getpid() > 0, len(os.Args) > 0)
	os.Clearenv()
	say(os.UserHomeDir())
	for _, key := range []string{"HOME", "A", "TMPDIR", "A", "B"} {
		check(os.Setenv(key, "/"+key))
		say(os.Environ(), cap(os.Environ()))
	}
	check(os.Unsetenv("A"))
	say(os.Environ(), cap(os.Environ()))
	check(os.Setenv("A", "again"))
	say(os.Environ(), cap(os.Environ()), os.TempDir(), os.ExpandEnv("$A ${B}x $C."))
	say(os.UserHomeDir())
	os.Clearenv()

	// A dollar sign, followed by any four of these.
	pieces := []string{"", "$", "{", "}", "a_", "1", "*", "é"}
	for start := range 64 {
		var all strings.Builder
		for end := range 64 {
			text := "$" + pieces[start/8] + pieces[start%8] + pieces[end/8] + pieces[end%8]
			all.WriteString(os.Expand(text, func(name string) string { return "<" + name + ">" }) + " ")
		}
		say(all.String())
	}
}

var numbers = regexp.MustCompile(`\d+`)

func files() {
	scratch := must(os.MkdirTemp("", "oracle"))
	check(os.Chdir(scratch))
	check(os.Mkdir("d", 0o700))
	for _, dir := range []string{"d", "d/", ".", "none"} {
		for _, pattern := range []string{"", "a", "a*b*c", "a/b"} {
			name, err := os.MkdirTemp(dir, pattern)
			say(numbers.ReplaceAllString(fmt.Sprintln(name, err), "N"))
			file, err := os.CreateTemp(dir, pattern)
			if err != nil {
				say(numbers.ReplaceAllString(err.Error(), "N"))
				continue
			}
			say(numbers.ReplaceAllString(file.Name(), "N"), must(file.Stat()).Mode(), file.Chmod(0o400), must(file.Stat()).Mode())
			say(file.Close())
		}
	}

	check(os.Mkdir("e", 0o700))
	say(os.Symlink("../d", "e/link"))
	err := os.Symlink("x", "e/link")
	say(err.Error(), errors.Unwrap(err), os.IsExist(err), os.IsPermission(err), os.IsPermission(fs.ErrPermission), os.IsExist(nil))
	say(os.Mkdir("e", 0o700).Error())
	d, link := must(os.Stat("d")), must(os.Lstat("e/link"))
	say(os.SameFile(d, must(os.Stat("e/link"))), os.SameFile(d, link), d.Mode().IsDir(), link.Mode().IsDir(), link.Mode().Type().String())

	for _, n := range []int{-1, 0, 1, 5} {
		a, b, c := must(os.Open("e")), must(os.Open("e")), must(os.Open("e"))
		for range 2 {
			entries, err := a.ReadDir(n)
			say(entries, cap(entries), entries == nil, err)
			infos, err := b.Readdir(n)
			say(len(infos), cap(infos), infos == nil, err)
			names, err := c.Readdirnames(n)
			say(names, cap(names), names == nil, err)
		}
		say(a.Close(), b.Close(), c.Close())
	}
	e := must(os.Open("e"))
	say(e.Chdir(), must(os.Lstat("link")).Name(), e.Close(), e.Chdir(), e.Chmod(0o700))
	check(os.RemoveAll(scratch))
	check(os.Chdir(os.TempDir()))
}
