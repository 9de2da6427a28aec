<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter; these checks are about meaning, size and the direction of imports. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="SuppressWarningsFilter"/>
  <!-- The length that matters is the template's. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="FileLength"/>
    <property name="files" value="generated-sources"/>
  </module>
  <!-- A test may look at any layer. -->
  <module name="SuppressionSingleFilter">
    <property name="checks" value="ImportControl"/>
    <property name="files" value="src[\\/]test[\\/]"/>
  </module>
  <module name="FileLength">
    <property name="max" value="700"/>
  </module>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>
    <module name="CovariantEquals"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="IllegalImport"/>
    <module name="ImportControl">
      <property name="file" value="${config}/imports.xml"/>
    </module>
    <module name="MemberName"/>
    <module name="MethodLength">
      <property name="max" value="90"/>
    </module>
    <module name="MethodName"/>
    <module name="MissingOverride"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="NoFinalizer"/>
    <module name="OneTopLevelClass"/>
    <module name="ParameterName"/>
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
  </module>
</module>
