<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.goslice</groupId>
    <artifactId>goslice-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>goslice-samples</artifactId>
  <name>goslice-samples</name>
  <description>Go programs beside their Java ports</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.goslice</groupId>
      <artifactId>goslice-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Listed so that Maven builds the checker first. -->
    <dependency>
      <groupId>dev.goslice</groupId>
      <artifactId>goslice-checker</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>-Xlint:-processing</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.goslice</groupId>
              <artifactId>goslice-checker</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
