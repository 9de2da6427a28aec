<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!--
  Imports point one way. Maven already keeps the modules in order; this file orders the packages inside them.
  An import is judged by the first rule that matches, starting at its own package and going outwards.
-->
<import-control pkg="dev.goslice" strategyOnMismatch="allowed">
  <!-- Only javac's exported API, so that users need no compiler flags. -->
  <disallow pkg="com.sun.tools"/>
  <disallow pkg="jdk.internal"/>

  <subpackage name="optimizer">
    <!-- The top package runs the stages, and each stage may use those before it. -->
    <allow pkg="dev.goslice.optimizer.decode"/>
    <allow pkg="dev.goslice.optimizer" local-only="true"/>
    <disallow pkg="dev.goslice.optimizer"/>

    <subpackage name="escape">
      <allow pkg="dev\.goslice\.optimizer\.(escape|inline)" regex="true"/>
    </subpackage>
    <subpackage name="place">
      <allow pkg="dev\.goslice\.optimizer\.(escape|inline|emit)" regex="true"/>
    </subpackage>
    <subpackage name="shortcut">
      <allow pkg="dev.goslice.optimizer.emit"/>
    </subpackage>
    <subpackage name="reuse">
      <allow pkg="dev\.goslice\.optimizer\.(place|emit)" regex="true"/>
    </subpackage>
  </subpackage>

  <subpackage name="checker">
    <!-- Every layer may use the findings. The top package joins the layers to javac, and may use them all. -->
    <allow pkg="dev.goslice.checker.finding"/>
    <allow pkg="dev.goslice.checker" local-only="true"/>
    <allow pkg="dev.goslice.optimizer" local-only="true"/>
    <allow pkg="com.sun.source" local-only="true"/>
    <!-- The checker's jar holds this one class of the runtime, and runs without the others. -->
    <allow class="dev.goslice.internal.Layout"/>
    <allow pkg="dev.goslice.effects"/>
    <disallow pkg="dev.goslice"/>
    <disallow pkg="com.sun.source"/>

    <subpackage name="ir">
      <allow pkg="dev.goslice.checker.ir"/>
      <!-- To point a warning at its tree. -->
      <allow pkg="com.sun.source.tree"/>
    </subpackage>
    <subpackage name="slips">
      <allow pkg="dev\.goslice\.checker\.(slips|ir)" regex="true"/>
      <allow pkg="com.sun.source"/>
    </subpackage>
    <subpackage name="front">
      <allow pkg="dev\.goslice\.checker\.(front|slips|ir)" regex="true"/>
      <allow pkg="com.sun.source"/>
    </subpackage>
    <subpackage name="summary">
      <allow pkg="dev\.goslice\.checker\.(summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="flow">
      <allow pkg="dev\.goslice\.checker\.(flow|summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="symbolic">
      <allow pkg="dev\.goslice\.checker\.(symbolic|summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="observers">
      <allow pkg="dev\.goslice\.checker\.(observers|symbolic|summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="sharing">
      <allow pkg="dev\.goslice\.checker\.(sharing|flow|summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="analysis">
      <allow pkg="dev\.goslice\.checker\.(analysis|sharing|observers|symbolic|flow|summary|ir)" regex="true"/>
    </subpackage>
    <subpackage name="rules">
      <allow pkg="dev\.goslice\.checker\.(rules|analysis|sharing|observers|symbolic|flow|summary|slips|ir)" regex="true"/>
      <subpackage name="slips">
        <allow pkg="com.sun.source.tree"/>
      </subpackage>
    </subpackage>
  </subpackage>

  <subpackage name="port">
    <allow pkg="dev.goslice.port" local-only="true"/>
    <allow pkg="dev.goslice.port.go"/>
    <disallow pkg="dev.goslice.port"/>

    <subpackage name="front">
      <allow pkg="dev.goslice.port.front"/>
    </subpackage>
    <subpackage name="java">
      <allow pkg="dev.goslice.port.java"/>
    </subpackage>
    <subpackage name="emit">
      <allow pkg="dev\.goslice\.port\.(emit|decide|library|java)" regex="true"/>
    </subpackage>
    <subpackage name="project">
      <allow pkg="dev\.goslice\.port\.(emit|java)" regex="true"/>
    </subpackage>
    <subpackage name="outside">
      <allow pkg="dev.goslice.port"/>
    </subpackage>
  </subpackage>

  <subpackage name="cli">
    <!-- The top package holds the commands, and may use everything. The checker's inner layers are closed to all. -->
    <allow pkg="dev.goslice.cli.source"/>
    <allow pkg="dev.goslice.cli" local-only="true"/>
    <allow pkg="picocli" local-only="true"/>
    <disallow pkg="dev.goslice.cli"/>
    <disallow pkg="picocli"/>
    <disallow pkg="dev\.goslice\.checker\.(front|slips|ir|summary|flow|symbolic|observers|sharing|analysis)" regex="true"/>

    <subpackage name="compile">
      <allow pkg="dev.goslice.cli.compile"/>
    </subpackage>
    <subpackage name="golang">
      <allow pkg="dev\.goslice\.cli\.(golang|compile)" regex="true"/>
    </subpackage>
    <subpackage name="report">
      <allow pkg="dev\.goslice\.cli\.(report|compile)" regex="true"/>
    </subpackage>
    <subpackage name="fix">
      <allow pkg="dev\.goslice\.cli\.(fix|compile)" regex="true"/>
    </subpackage>
    <subpackage name="lsp">
      <allow pkg="dev\.goslice\.cli\.(lsp|fix|compile)" regex="true"/>
    </subpackage>
  </subpackage>
</import-control>
