<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of test libraries would be imported along with these. -->
  <groupId>dev.sluice</groupId>
  <artifactId>sluice-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Sluice BOM</name>
  <description>One version for all of Sluice's modules.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-console</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-dsl-grammar</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-jdbc</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-json</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-langchain4j</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-maven-plugin</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-opentelemetry</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-journal</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-spring-boot-starter</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-temporal</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.sluice</groupId>
        <artifactId>sluice-values</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <!-- So that "mvn spotless:apply" works from the root. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
