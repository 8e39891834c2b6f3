package dev.sluice.samples.service;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** Starts the service. */
@SpringBootApplication(proxyBeanMethods = false)
public final class SupportService {
  private SupportService() {}

  /** Takes Spring Boot's arguments, such as {@code --server.port=8081}. */
  public static void main(String[] args) {
    SpringApplication.run(SupportService.class, args);
  }
}
