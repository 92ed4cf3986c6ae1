/** What the first-run page and its handler say to each other. Each is `POST api/NAME`. */
export interface WelcomeRoutes {
  welcome: {
    input: Record<string, never>;
    output: {
      /** The folder in which a new workspace is made. */
      readonly parent: string;
      /** Where the samples are, or will be copied to. */
      readonly samples: string;
      readonly copiesSamples: boolean;
    };
  };
  /** Makes an empty workspace of this name in `parent` and opens it; with no name, opens the samples. */
  begin: { input: { name?: string }; output: null };
}
