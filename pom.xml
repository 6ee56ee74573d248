<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>kancil</groupId>
  <artifactId>kancil</artifactId>
  <version>1.0</version>
  <name>Kancil</name>
  <description>A chess engine for UCI, XBoard and the terminal</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <jline.version>4.6.0</jline.version>
    <jmh.version>1.37</jmh.version>
    <!-- The network that goes into the jar. -->
    <network>${project.basedir}/src/main/resources/kancil/eval/nnue/default.knet</network>
    <!-- What the launchers and the bundle tell Java. A bare java -jar works without. -->
    <launcher.options>-XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages -XX:FreqInlineSize=120 -XX:MaxRAMPercentage=75 -Xlog:disable</launcher.options>
    <launcher.extra/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-28</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.12</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <useIncrementalCompilation>false</useIncrementalCompilation>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/Vector*Kernel.java</exclude>
                <exclude>**/Launcher.java</exclude>
              </excludes>
              <compilerArgs>
                <!-- The default, invokedynamic, costs start-up time at the first use of each concatenation. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <!-- Compiled apart, because javac always warns about an incubating module. -->
          <execution>
            <id>vector-kernels</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/Vector*Kernel.java</include>
              </includes>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <!-- Old Java versions must be able to load this one class, to be told what they lack. -->
          <execution>
            <id>launcher</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <includes>
                <include>**/Launcher.java</include>
              </includes>
              <compilerArgs>
                <arg>-Xlint:all,-options</arg>
                <arg>-implicit:none</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The classes just compiled build the book and the mate tables that go into the jar beside them. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>built-in-book</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>kancil.cli.Launcher</argument>
                <argument>book</argument>
                <argument>build</argument>
                <argument>book/repertoire.pgn</argument>
                <argument>--output=${project.build.outputDirectory}/kancil/book/repertoire.bin</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>mate-tables</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>kancil.eval.endgame.Retrograde</argument>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <manifest>
              <mainClass>kancil.cli.Launcher</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <Add-Exports>java.base/jdk.internal.module</Add-Exports>
              <!-- For JLine's native library, which Java 24 and later would otherwise warn of. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
              <Automatic-Module-Name>kancil</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <!-- The program is one file with its libraries. The installed artifact stays plain, and declares them. -->
              <outputFile>${project.build.directory}/kancil.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.jline:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>network-and-licence</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="${network}" tofile="${project.build.outputDirectory}/kancil/eval/nnue/default.knet" overwrite="true"/>
                <mkdir dir="${project.build.outputDirectory}/kancil/cli"/>
                <exec executable="git" output="${project.build.outputDirectory}/kancil/cli/commit.txt"
                      errorproperty="git.error" failifexecutionfails="false">
                  <arg line="rev-parse --short=10 HEAD"/>
                </exec>
                <copy file="book/repertoire.pgn" todir="${project.build.outputDirectory}/kancil/study/practice"/>
                <copy file="LICENSE" todir="${project.build.outputDirectory}/META-INF"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>launchers</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="out" value="${project.build.directory}"/>
                <copy todir="${out}" overwrite="true">
                  <fileset dir="src/main/dist"/>
                  <filterset>
                    <filter token="options" value="${launcher.options} ${launcher.extra}"/>
                  </filterset>
                </copy>
                <concat destfile="${out}/kancil" binary="true">
                  <filelist dir="${out}" files="header.sh,kancil.jar"/>
                </concat>
                <delete file="${out}/header.sh"/>
                <chmod file="${out}/kancil" perm="755"/>
                <fixcrlf file="${out}/kancil.bat" eol="crlf"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>bench/**/*.java</include>
            </includes>
            <removeUnusedImports/>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The formatter and linter on all code, and the type checks on the source. Needs JDK 17. -->
    <profile>
      <id>lint</id>
      <properties>
        <!-- -Dlint.warnings=-g lists all warnings, where -Werror stops at the first file with one. -->
        <lint.warnings>-Werror</lint.warnings>
        <errorprone>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=kancil -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.Parameters,picocli.CommandLine.Option,picocli.CommandLine.ArgGroup,picocli.CommandLine.ParentCommand</errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing</arg>
                    <arg>${lint.warnings}</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>vector-kernels</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-processing</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>.checkstyle.xml</configLocation>
              <consoleOutput>true</consoleOutput>
              <sourceDirectories>
                <sourceDirectory>src</sourceDirectory>
                <sourceDirectory>bench</sourceDirectory>
              </sourceDirectories>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Tests named *IT: the built jar, real clients, and the reference data in -Dkancil.data=FOLDER. -->
    <profile>
      <id>acceptance</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.6.1</version>
            <configuration>
              <argLine>--add-modules=jdk.incubator.vector</argLine>
              <systemPropertyVariables>
                <kancil.jar>${project.build.directory}/kancil.jar</kancil.jar>
              </systemPropertyVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds the source and Javadoc jars of the library. -->
    <profile>
      <id>library</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <sourceFileIncludes>
                <include>kancil/board/*.java</include>
                <include>kancil/notation/**/*.java</include>
                <include>kancil/engine/*.java</include>
                <include>kancil/search/*.java</include>
              </sourceFileIncludes>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds target/bundle: Kancil with a trimmed Java of its own, for the system that builds it. -->
    <profile>
      <id>bundle</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>bundle</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="out" value="${project.build.directory}"/>
                    <condition property="console" value="--win-console" else="">
                      <os family="windows"/>
                    </condition>
                    <delete dir="${out}/bundle"/>
                    <copy file="${out}/kancil.jar" todir="${out}/bundle-input" overwrite="true"/>
                    <exec executable="${java.home}/bin/jpackage" dir="${out}" failonerror="true">
                      <arg line="--type app-image --name kancil --app-version ${project.version} ${console}"/>
                      <arg line="--input bundle-input --main-jar kancil.jar --dest bundle"/>
                      <arg line="--add-modules java.base,java.logging,jdk.charsets,jdk.incubator.vector,jdk.management,jdk.unsupported"/>
                      <arg value="--java-options"/>
                      <arg value="${launcher.options} --add-exports=java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED"/>
                    </exec>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds the JMH benchmarks, in target/jmh/kancil.jar. -->
    <profile>
      <id>jmh</id>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>${jmh.version}</version>
        </dependency>
      </dependencies>
      <build>
        <directory>${project.basedir}/target/jmh</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>benchmarks</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.basedir}/bench/jmh</compileSourceRoots>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>org.openjdk.jmh</groupId>
                      <artifactId>jmh-generator-annprocess</artifactId>
                      <version>${jmh.version}</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
