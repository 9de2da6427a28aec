module goslice/benchmarks

go 1.26
