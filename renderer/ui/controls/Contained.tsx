import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../shared/base/text';

/** A fault while drawing one part of the window leaves the rest, and every draft, usable. */
export class Contained extends Component<
  { readonly children: ReactNode },
  { readonly fault: string | null }
> {
  override state = { fault: null };

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <div className="empty" role="alert">
        <h2>This part could not be shown</h2>
        <p>Your work is safe. The cause: {this.state.fault}</p>
        <button type="button" className="button" onClick={() => this.setState({ fault: null })}>
          Try again
        </button>
      </div>
    );
  }
}
