<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.goslice</groupId>
    <artifactId>goslice-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>goslice-checker</artifactId>
  <name>goslice-checker</name>
  <description>A javac plugin and annotation processor that finds slice bugs</description>

  <dependencies>
    <dependency>
      <groupId>dev.goslice</groupId>
      <artifactId>goslice-effects</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.goslice</groupId>
      <artifactId>goslice-optimizer</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
