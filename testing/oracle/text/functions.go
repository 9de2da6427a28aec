package main

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var twins = []struct {
	name               string
	onStrings, onBytes any
	kinds              string
}{
	{"Compare", strings.Compare, bytes.Compare, "text alike"},
	{"EqualFold", strings.EqualFold, bytes.EqualFold, "text alike"},
	{"Contains", strings.Contains, bytes.Contains, "text part"},
	{"ContainsAny", strings.ContainsAny, bytes.ContainsAny, "text part"},
	{"ContainsRune", strings.ContainsRune, bytes.ContainsRune, "text rune"},
	{"ContainsFunc", strings.ContainsFunc, bytes.ContainsFunc, "text test"},
	{"Count", strings.Count, bytes.Count, "text part"},
	{"HasPrefix", strings.HasPrefix, bytes.HasPrefix, "text part"},
	{"HasSuffix", strings.HasSuffix, bytes.HasSuffix, "text part"},
	{"Index", strings.Index, bytes.Index, "text part"},
	{"IndexAny", strings.IndexAny, bytes.IndexAny, "text part"},
	{"IndexByte", strings.IndexByte, bytes.IndexByte, "text byte"},
	{"IndexFunc", strings.IndexFunc, bytes.IndexFunc, "text test"},
	{"IndexRune", strings.IndexRune, bytes.IndexRune, "text rune"},
	{"LastIndex", strings.LastIndex, bytes.LastIndex, "text part"},
	{"LastIndexAny", strings.LastIndexAny, bytes.LastIndexAny, "text part"},
	{"LastIndexByte", strings.LastIndexByte, bytes.LastIndexByte, "text byte"},
	{"LastIndexFunc", strings.LastIndexFunc, bytes.LastIndexFunc, "text test"},
	{"Cut", strings.Cut, bytes.Cut, "text part"},
	{"CutPrefix", strings.CutPrefix, bytes.CutPrefix, "text part"},
	{"CutSuffix", strings.CutSuffix, bytes.CutSuffix, "text part"},
	{"Split", strings.Split, bytes.Split, "text part"},
	{"SplitN", strings.SplitN, bytes.SplitN, "text part count"},
	{"SplitAfter", strings.SplitAfter, bytes.SplitAfter, "text part"},
	{"SplitAfterN", strings.SplitAfterN, bytes.SplitAfterN, "text part count"},
	{"Fields", strings.Fields, bytes.Fields, "text"},
	{"FieldsFunc", strings.FieldsFunc, bytes.FieldsFunc, "text test"},
	{"Join", strings.Join, bytes.Join, "texts short"},
	{"Trim", strings.Trim, bytes.Trim, "text edges"},
	{"TrimLeft", strings.TrimLeft, bytes.TrimLeft, "text edges"},
	{"TrimRight", strings.TrimRight, bytes.TrimRight, "text edges"},
	{"TrimFunc", strings.TrimFunc, bytes.TrimFunc, "text test"},
	{"TrimLeftFunc", strings.TrimLeftFunc, bytes.TrimLeftFunc, "text test"},
	{"TrimRightFunc", strings.TrimRightFunc, bytes.TrimRightFunc, "text test"},
	{"TrimSpace", strings.TrimSpace, bytes.TrimSpace, "text"},
	{"TrimPrefix", strings.TrimPrefix, bytes.TrimPrefix, "text part"},
	{"TrimSuffix", strings.TrimSuffix, bytes.TrimSuffix, "text part"},
	{"Replace", strings.Replace, bytes.Replace, "text part short count"},
	{"ReplaceAll", strings.ReplaceAll, bytes.ReplaceAll, "text part short"},
	{"Repeat", strings.Repeat, bytes.Repeat, "short count"},
	{"Map", strings.Map, bytes.Map, "mapping text"},
	{"ToUpper", strings.ToUpper, bytes.ToUpper, "text"},
	{"ToLower", strings.ToLower, bytes.ToLower, "text"},
	{"ToTitle", strings.ToTitle, bytes.ToTitle, "text"},
	{"ToValidUTF8", strings.ToValidUTF8, bytes.ToValidUTF8, "text short"},
	{"Clone", strings.Clone, bytes.Clone, "text"},
	{"Title", strings.Title, bytes.Title, "text"},
	{"Lines", strings.Lines, bytes.Lines, "prose"},
	{"SplitSeq", strings.SplitSeq, bytes.SplitSeq, "text part"},
	{"SplitAfterSeq", strings.SplitAfterSeq, bytes.SplitAfterSeq, "text part"},
	{"FieldsSeq", strings.FieldsSeq, bytes.FieldsSeq, "text"},
	{"FieldsFuncSeq", strings.FieldsFuncSeq, bytes.FieldsFuncSeq, "text test"},
}

func recordStrings(out io.Writer) {
	for _, twin := range twins {
		record(out, 300, twin.name, twin.onStrings, twin.kinds)
	}
}

func recordBytes(out io.Writer) {
	for _, twin := range twins {
		record(out, 300, twin.name, twin.onBytes, twin.kinds)
	}
	record(out, 300, "Equal", bytes.Equal, "text alike")
	record(out, 300, "Runes", bytes.Runes, "text")
}

func recordUtf8(out io.Writer) {
	record(out, 400, "AppendRune", utf8.AppendRune, "short rune")
	record(out, 600, "DecodeRune", utf8.DecodeRune, "text")
	record(out, 600, "DecodeRuneInString", utf8.DecodeRuneInString, "text")
	record(out, 600, "DecodeLastRune", utf8.DecodeLastRune, "text")
	record(out, 600, "DecodeLastRuneInString", utf8.DecodeLastRuneInString, "text")
	record(out, 400, "EncodeRune", utf8.EncodeRune, "short rune")
	record(out, 600, "FullRune", utf8.FullRune, "text")
	record(out, 600, "FullRuneInString", utf8.FullRuneInString, "text")
	record(out, 300, "RuneCount", utf8.RuneCount, "text")
	record(out, 300, "RuneCountInString", utf8.RuneCountInString, "text")
	record(out, 200, "RuneLen", utf8.RuneLen, "rune")
	record(out, 200, "RuneStart", utf8.RuneStart, "integer")
	record(out, 400, "Valid", utf8.Valid, "text")
	record(out, 400, "ValidString", utf8.ValidString, "text")
	record(out, 200, "ValidRune", utf8.ValidRune, "rune")
}

func recordStrconv(out io.Writer) {
	record(out, 200, "Itoa", strconv.Itoa, "integer")
	record(out, 600, "FormatInt", strconv.FormatInt, "integer base")
	record(out, 600, "FormatUint", strconv.FormatUint, "integer base")
	record(out, 20, "FormatBool", strconv.FormatBool, "bool")
	record(out, 12000, "FormatFloat", strconv.FormatFloat, "float floatFormat precision floatBits")
	record(out, 600, "AppendInt", strconv.AppendInt, "short integer base")
	record(out, 400, "AppendUint", strconv.AppendUint, "short integer base")
	record(out, 50, "AppendBool", strconv.AppendBool, "short bool")
	record(out, 3000, "AppendFloat", strconv.AppendFloat, "short float floatFormat precision floatBits")
	record(out, 1500, "Atoi", strconv.Atoi, "integerText")
	record(out, 4000, "ParseInt", strconv.ParseInt, "integerText anyBase bits")
	record(out, 3000, "ParseUint", strconv.ParseUint, "integerText anyBase bits")
	record(out, 100, "ParseBool", strconv.ParseBool, "boolText")
	record(out, 8000, "ParseFloat", strconv.ParseFloat, "floatText floatBits")
	record(out, 400, "Quote", strconv.Quote, "text")
	record(out, 300, "QuoteToASCII", strconv.QuoteToASCII, "text")
	record(out, 300, "QuoteToGraphic", strconv.QuoteToGraphic, "text")
	record(out, 300, "QuoteRune", strconv.QuoteRune, "rune")
	record(out, 200, "QuoteRuneToASCII", strconv.QuoteRuneToASCII, "rune")
	record(out, 200, "QuoteRuneToGraphic", strconv.QuoteRuneToGraphic, "rune")
	record(out, 800, "AppendQuote", strconv.AppendQuote, "short text")
	record(out, 400, "AppendQuoteToASCII", strconv.AppendQuoteToASCII, "short text")
	record(out, 200, "AppendQuoteToGraphic", strconv.AppendQuoteToGraphic, "short text")
	record(out, 400, "AppendQuoteRune", strconv.AppendQuoteRune, "short rune")
	record(out, 300, "AppendQuoteRuneToASCII", strconv.AppendQuoteRuneToASCII, "short rune")
	record(out, 200, "AppendQuoteRuneToGraphic", strconv.AppendQuoteRuneToGraphic, "short rune")
	record(out, 400, "CanBackquote", strconv.CanBackquote, "text")
	record(out, 3000, "Unquote", strconv.Unquote, "quotedText")
	record(out, 1000, "QuotedPrefix", strconv.QuotedPrefix, "quotedText")
	record(out, 1500, "UnquoteChar", strconv.UnquoteChar, "escapedText quote")
	record(out, 200, "IsPrint", strconv.IsPrint, "rune")
	record(out, 200, "IsGraphic", strconv.IsGraphic, "rune")
	record(out, 200, "ParseInt", strconv.ParseInt, "integerText base fewBits")
	record(out, 1500, "AppendFloat", strconv.AppendFloat, "empty subnormal floatFormat precision floatBits")
}

// recordOperators covers what the language itself does with strings.
func recordOperators(out io.Writer) {
	record(out, 500, "At", func(s string, i int) byte { return s[i] }, "text index")
	record(out, 1000, "Slice", func(s string, i, j int) string { return s[i:j] }, "text index index")
	record(out, 400, "From", func(s string, i int) string { return s[i:] }, "text index")
	record(out, 400, "To", func(s string, j int) string { return s[:j] }, "text index")
	record(out, 300, "Concat", func(a, b string) string { return a + b }, "text part")
	record(out, 500, "Equals", func(a, b string) bool { return a == b }, "text alike")
	record(out, 500, "Less", func(a, b string) bool { return a < b }, "text alike")
	record(out, 500, "FromRunes", func(runes []rune) string { return string(runes) }, "runes")
	record(out, 300, "FromRune", func(r rune) string { return string(r) }, "rune")
	record(out, 500, "ToRunes", func(s string) string { return fmt.Sprint([]rune(s)) }, "text")
	record(out, 1000, "Range", func(s string) (steps string) {
		for i, r := range s {
			steps += fmt.Sprint(i, ":", r, " ")
		}
		return steps
	}, "text")
}

// recordUnicode writes, for each function, a hash of its results for every character and a few numbers that are none.
func recordUnicode(out io.Writer) {
	for _, function := range []named{
		{"IsLetter", unicode.IsLetter},
		{"IsUpper", unicode.IsUpper},
		{"IsLower", unicode.IsLower},
		{"IsTitle", unicode.IsTitle},
		{"IsDigit", unicode.IsDigit},
		{"IsNumber", unicode.IsNumber},
		{"IsMark", unicode.IsMark},
		{"IsPunct", unicode.IsPunct},
		{"IsSymbol", unicode.IsSymbol},
		{"IsSpace", unicode.IsSpace},
		{"IsControl", unicode.IsControl},
		{"IsPrint", unicode.IsPrint},
		{"IsGraphic", unicode.IsGraphic},
		{"ToUpper", unicode.ToUpper},
		{"ToLower", unicode.ToLower},
		{"ToTitle", unicode.ToTitle},
		{"SimpleFold", unicode.SimpleFold},
	} {
		var hash int64
		for r := rune(-2); r <= unicode.MaxRune+2; r++ {
			hash *= 31
			if mapping, ok := function.value.(func(rune) rune); ok {
				hash += int64(mapping(r))
			} else if function.value.(func(rune) bool)(r) {
				hash++
			}
		}
		fmt.Fprintf(out, "%s\t=>\t%d\n", function.name, hash)
	}
}
