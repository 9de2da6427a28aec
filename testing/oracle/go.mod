module goslice/oracle

go 1.26
