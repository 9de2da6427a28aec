<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.goslice</groupId>
    <artifactId>goslice-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>goslice-effects</artifactId>
  <name>goslice-effects</name>
  <description>What the runtime's and the JDK's methods do to slices</description>

  <dependencies>
    <dependency>
      <groupId>dev.goslice</groupId>
      <artifactId>goslice-runtime</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
