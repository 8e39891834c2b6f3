<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sluice</groupId>
    <artifactId>sluice-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>sluice-runtime</artifactId>
  <name>Sluice runtime</name>
  <description>Annotations, API, scheduler and in-memory engine. No dependencies.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Tables of local variables would be a tenth of the jar. -->
          <debuglevel>source,lines</debuglevel>
          <compilerArgs>
            <!-- Linking the first string concatenation otherwise costs tens of milliseconds. -->
            <arg>-XDstringConcat=inline</arg>
            <!-- It asks for "requires transitive org.jspecify", which would make every user need JSpecify. -->
            <arg>-Xlint:-exports</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
          <!-- They only mark nullness, for packages that users cannot see. -->
          <excludes>
            <exclude>dev/sluice/attempt/package-info.class</exclude>
            <exclude>dev/sluice/driver/package-info.class</exclude>
            <exclude>dev/sluice/memory/package-info.class</exclude>
            <exclude>dev/sluice/scheduler/package-info.class</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
